package hangtime.io;

import hangtime.text.BadInputException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;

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
        return BadInputException.wordsOf(failure);
    }
}
