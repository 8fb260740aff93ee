/**
 * A ball thrown from x = 0 on any world, with or without air.
 * Its model, state and painter.
 */
@NullMarked
package hangtime.sims.launch;

import org.jspecify.annotations.NullMarked;
