package hangtime.io;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import net.lingala.zip4j.model.FileHeader;

/** Opens a zip, whichever system made it. */
public final class Zips {
    /** A link's kind of file, in the top four bits of a Unix mode. */
    private static final int LINK = 0xA;

    private Zips() {}

    public static ZipFile open(Path file) throws IOException {
        try {
            return new ZipFile(file.toFile());
        } catch (ZipException notUtf8) {
            // Windows writes names in the zip format's original code page.
            return new ZipFile(file.toFile(), Charset.forName("IBM437"));
        }
    }

    /** The names of the entries that are symbolic links. The JDK would read each as a file that holds a path. */
    public static Set<String> links(Path file) {
        try (var zip = new net.lingala.zip4j.ZipFile(file.toFile())) {
            zip.setCharset(StandardCharsets.UTF_8);
            return zip.getFileHeaders().stream()
                    .filter(Zips::isLink)
                    .map(FileHeader::getFileName)
                    .collect(Collectors.toSet());
        } catch (IOException | RuntimeException unusual) {
            // No link is followed either way, so this is no reason to refuse a zip that the JDK can read.
            return Set.of();
        }
    }

    private static boolean isLink(FileHeader header) {
        return (header.getExternalFileAttributes()[3] >> 4 & 0xF) == LINK;
    }
}
