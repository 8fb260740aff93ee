/**
 * The parts of an exercise that deal with code: the editor, the printed output and the card that plays it.
 * The exercise's own view, with its marking, is in {@code ui.lesson}.
 */
@NullMarked
package hangtime.ui.code;

import org.jspecify.annotations.NullMarked;
