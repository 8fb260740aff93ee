package hangtime.journal;

import java.nio.file.Path;
import java.util.Map;

/** Where each platform expects a program to keep a user's data. */
public final class DataFolder {
    private DataFolder() {}

    public static Path usual() {
        return usual(System.getProperty("os.name"), Path.of(System.getProperty("user.home")), System.getenv());
    }

    static Path usual(String system, Path home, Map<String, String> environment) {
        if (system.startsWith("Mac")) {
            return home.resolve("Library/Application Support/Hangtime");
        }
        boolean windows = system.startsWith("Windows");
        String chosen = environment.getOrDefault(windows ? "APPDATA" : "XDG_DATA_HOME", "");
        Path base = chosen.isBlank() ? home.resolve(windows ? "AppData/Roaming" : ".local/share") : Path.of(chosen);
        return base.resolve(windows ? "Hangtime" : "hangtime");
    }
}
