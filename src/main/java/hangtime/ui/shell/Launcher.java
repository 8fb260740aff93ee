package hangtime.ui.shell;

import hangtime.engine.BadInputException;

/** Opens the window. */
public final class Launcher {
    private Launcher() {}

    @SuppressWarnings("DoNotCallSuggester")
    public static void open(Request request) {
        throw new BadInputException("This build has no window.");
    }
}
