package hangtime.ui.shell;

import hangtime.ui.widgets.FramePulse;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/**
 * What a window takes from the system around it.
 *
 * @param browser opens a web address
 * @param timer runs a task a moment later and off the JavaFX thread, which paces the looks at a course's files
 */
public record Desktop(FramePulse pulse, Consumer<String> browser, Executor timer) {}
