package hangtime.course.files;

import java.text.Normalizer;
import java.util.Locale;

/** Windows and macOS ignore a name's capitals, and macOS stores an accent apart from its letter. */
public final class LooseNames {
    private LooseNames() {}

    /** The same for any two names that could be one file on the computer where the course was written. */
    public static String key(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }
}
