package hangtime.io;

import java.util.regex.Pattern;

/** The files that Windows and macOS leave in folders and zips, which no person put there. */
public final class SystemFiles {
    private static final Pattern PATHS =
            Pattern.compile("(?is)(.*/)?(__MACOSX/.*|\\.DS_Store|\\._[^/]*|Thumbs\\.db|desktop\\.ini)");

    private SystemFiles() {}

    public static boolean is(String path) {
        return PATHS.matcher(path).matches();
    }
}
