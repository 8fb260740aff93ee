package hangtime.studio.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Runs an exported game under one of the small programs that stand in for its window. */
final class Drivers {
    private Drivers() {}

    static String source(String name) throws IOException {
        try (InputStream in = Drivers.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    /** The program and its levels, without the pictures that take a while to draw. */
    static void writeTexts(CodeExport export, Path home) throws IOException {
        Files.createDirectories(home);
        for (Map.Entry<String, String> file : export.texts().entrySet()) {
            Files.writeString(home.resolve(file.getKey()), file.getValue());
        }
        for (LevelExport level : export.levels()) {
            Files.writeString(home.resolve(level.file()), level.text());
        }
    }

    /** Nothing of Hangtime is on the class path. */
    @SuppressWarnings("unchecked")
    static List<String> run(String driver, List<String> input, Path... classPath)
            throws IOException, ReflectiveOperationException {
        URL[] places = new URL[classPath.length];
        for (int i = 0; i < places.length; i++) {
            places[i] = classPath[i].toUri().toURL();
        }
        try (URLClassLoader loader = new URLClassLoader(places, null)) {
            return ((Function<List<String>, List<String>>)
                            loader.loadClass(driver).getConstructor().newInstance())
                    .apply(input);
        }
    }
}
