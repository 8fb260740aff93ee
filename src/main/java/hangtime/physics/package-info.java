/**
 * The mathematics of motion: integrators, jump design, boxes and swept collision.
 * Pixels and seconds throughout, with y growing downward.
 */
@NullMarked
package hangtime.physics;

import org.jspecify.annotations.NullMarked;
