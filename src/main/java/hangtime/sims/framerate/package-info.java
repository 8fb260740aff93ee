/**
 * One jump on four computers, to show which ways of writing it depend on the frame rate.
 * Its model, state and painter.
 */
@NullMarked
package hangtime.sims.framerate;

import org.jspecify.annotations.NullMarked;
