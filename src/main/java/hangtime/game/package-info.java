/** A student's own game as values: its controller, its levels and its best runs, and the ways of changing them. */
@NullMarked
package hangtime.game;

import org.jspecify.annotations.NullMarked;
