/**
 * The parts of the window that an author meets: the list of problems, the drop target and the line of news.
 * The shell decides when each is shown.
 */
@NullMarked
package hangtime.ui.authoring;

import org.jspecify.annotations.NullMarked;
