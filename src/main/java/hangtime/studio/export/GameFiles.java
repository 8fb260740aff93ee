package hangtime.studio.export;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** An exported game that is ready to be written: each file's bytes by its path. */
public record GameFiles(Map<String, byte[]> files) {
    /** The files that {@link #writeInto} would replace with something different. */
    public List<Path> clashes(Path folder) {
        return files.entrySet().stream()
                .filter(file -> differs(folder.resolve(file.getKey()), file.getValue()))
                .map(file -> folder.resolve(file.getKey()))
                .toList();
    }

    /** Makes the folder if need be, and replaces files without asking, so look at {@link #clashes} first. */
    public void writeInto(Path folder) throws IOException {
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Path path = folder.resolve(file.getKey());
            Files.createDirectories(requireNonNull(path.toAbsolutePath().getParent()));
            Files.write(path, file.getValue());
        }
    }

    private static boolean differs(Path file, byte[] bytes) {
        if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            return false;
        }
        try {
            return Files.size(file) != bytes.length || !Arrays.equals(Files.readAllBytes(file), bytes);
        } catch (IOException unreadable) {
            // It may be someone's work, for all that we can tell.
            return true;
        }
    }
}
