package hangtime.io;

import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Puts the system's complaints about files into words. */
public final class Failures {
    private Failures() {}

    public static String describe(Throwable failure) {
        if (failure instanceof AccessDeniedException denied) {
            return "there is no permission for " + denied.getFile() + ".";
        }
        if (failure instanceof NoSuchFileException missing) {
            return missing.getFile() + " does not exist.";
        }
        if (failure instanceof FileAlreadyExistsException inTheWay) {
            return inTheWay.getFile() + " is in the way, and is not a folder.";
        }
        String message = Objects.requireNonNullElse(failure.getMessage(), "no reason was given");
        return message.endsWith(".") ? message : message + ".";
    }
}
