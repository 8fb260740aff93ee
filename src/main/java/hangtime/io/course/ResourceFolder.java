package hangtime.io.course;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads a whole folder of resources, whether the program runs from its jar or from a folder of classes. */
final class ResourceFolder {
    private ResourceFolder() {}

    /** Every file in or below the folder that holds {@code member}, by its path from there. */
    static Map<String, byte[]> read(URL member) throws IOException {
        try {
            if (member.openConnection() instanceof JarURLConnection entry) {
                try (FileSystem jar =
                        FileSystems.newFileSystem(Path.of(entry.getJarFileURL().toURI()))) {
                    return beside(jar.getPath("/", entry.getEntryName()));
                }
            }
            return beside(Path.of(member.toURI()));
        } catch (URISyntaxException unusable) {
            throw new IOException(unusable);
        }
    }

    private static Map<String, byte[]> beside(Path member) throws IOException {
        Path folder = requireNonNull(member.getParent());
        Map<String, byte[]> files = new TreeMap<>();
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                files.put(folder.relativize(file).toString().replace('\\', '/'), Files.readAllBytes(file));
            }
        }
        return files;
    }
}
