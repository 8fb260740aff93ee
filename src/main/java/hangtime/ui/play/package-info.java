/** The full-screen window in which a game is played. */
@NullMarked
package hangtime.ui.play;

import org.jspecify.annotations.NullMarked;
