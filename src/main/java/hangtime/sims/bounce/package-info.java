/**
 * A body that bounces on a floor or a ramp, and slides until it rests, or never does.
 * Its model, state and painter.
 */
@NullMarked
package hangtime.sims.bounce;

import org.jspecify.annotations.NullMarked;
