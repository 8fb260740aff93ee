/**
 * The window: the top bar, the outline, and whichever screen is showing.
 * It starts JavaFX and connects the screens to the course and the student's notebook.
 */
@NullMarked
package hangtime.ui.shell;

import org.jspecify.annotations.NullMarked;
