package hangtime.io;

import hangtime.text.BadInputException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.CopyOption;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Writes a file whole or not at all, so that a failed write leaves any file that was already there as it was. */
public final class WholeFile {
    private WholeFile() {}

    public static void write(Path file, byte[] bytes) throws IOException {
        writeThenMove(file, bytes, StandardCopyOption.REPLACE_EXISTING, StandardCopyOption.ATOMIC_MOVE);
    }

    /** Fails rather than replace a file. */
    public static void create(Path file, byte[] bytes) throws IOException {
        writeThenMove(file, bytes);
    }

    private static void writeThenMove(Path file, byte[] bytes, CopyOption... how) throws IOException {
        Path folder = file.toAbsolutePath().getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            throw new NoSuchFileException(folder.toString());
        }
        Path draft = file.resolveSibling(".hangtime-" + UUID.randomUUID() + ".part");
        try {
            Files.write(
                    draft, bytes, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE, StandardOpenOption.DSYNC);
            Files.move(draft, file, how);
        } catch (AccessDeniedException denied) {
            // The draft's name would mean nothing to whoever chose the file.
            throw new AccessDeniedException(file.toString());
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** The same, with a failure put into words for whoever chose the file. */
    public static void save(Path file, byte[] bytes) {
        try {
            write(file, bytes);
        } catch (IOException failure) {
            throw new BadInputException(file + " was not saved: " + Failures.describe(failure));
        }
    }
}
