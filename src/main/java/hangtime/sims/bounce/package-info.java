/**
 * A dropped ball that bounces until it rests, or never does.
 * Its model, state and painter.
 */
@NullMarked
package hangtime.sims.bounce;

import org.jspecify.annotations.NullMarked;
