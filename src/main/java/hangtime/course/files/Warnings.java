package hangtime.course.files;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.BiConsumer;

/** The doubts that come up while one piece of YAML is read, each on its line of the file. */
public final class Warnings {
    private record Warning(int line, String message) {}

    private final Set<Warning> found = new LinkedHashSet<>();
    private boolean reported;

    public void add(int line, String message) {
        if (!reported) {
            found.add(new Warning(line, message));
        }
    }

    /** Whether it is still worth looking for any. */
    public boolean areWanted() {
        return !reported;
    }

    /** Hands over each line and message. A task reads its block again for every draw, so later ones are dropped. */
    public void reportTo(BiConsumer<Integer, String> listener) {
        reported = true;
        found.forEach(warning -> listener.accept(warning.line(), warning.message()));
    }
}
