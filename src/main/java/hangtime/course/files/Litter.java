package hangtime.course.files;

import java.util.regex.Pattern;

/** The files that Windows and macOS leave in folders and zips, which no person put there. */
public final class Litter {
    private static final Pattern PATHS =
            Pattern.compile("(?is)(.*/)?(__MACOSX/.*|\\.DS_Store|\\._[^/]*|Thumbs\\.db|desktop\\.ini)");

    private Litter() {}

    public static boolean is(String path) {
        return PATHS.matcher(path).matches();
    }
}
