package hangtime.ui;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** JavaFX without a display still needs the system's text libraries, and fails obscurely without them. */
final class SystemLibraries {
    private static final Map<String, String> PACKAGES = new TreeMap<>(Map.of(
            "libpango-1.0.so", "libpango-1.0-0",
            "libpangoft2-1.0.so", "libpangoft2-1.0-0",
            "libfreetype.so", "libfreetype6",
            "libfontconfig.so", "libfontconfig1"));

    private SystemLibraries() {}

    static void require() {
        if (System.getProperty("os.name").equals("Linux")) {
            Optional<String> fonts = outputOf("fc-list");
            outputOf("/sbin/ldconfig", "-p")
                    .map(installed -> missing(installed, fonts.orElse("")))
                    .filter(missing -> !missing.isEmpty())
                    .ifPresent(missing -> {
                        throw new AssertionError(
                                "The window tests need these Debian or Ubuntu packages: " + String.join(" ", missing));
                    });
        }
    }

    static List<String> missing(String libraries, String fonts) {
        List<String> missing = new ArrayList<>();
        PACKAGES.forEach((library, name) -> {
            if (!libraries.contains(library)) {
                missing.add(name);
            }
        });
        if (fonts.isBlank()) {
            missing.addAll(List.of("fontconfig", "fonts-dejavu-core"));
        }
        return missing;
    }

    private static Optional<String> outputOf(String... command) {
        try (InputStream output = new ProcessBuilder(command).start().getInputStream()) {
            return Optional.of(new String(output.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException notInstalled) {
            return Optional.empty();
        }
    }
}
