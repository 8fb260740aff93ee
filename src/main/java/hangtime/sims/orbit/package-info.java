/**
 * A moon under point gravity, which circles, swings round an ellipse, escapes or crashes.
 * Its model, state and painter.
 */
@NullMarked
package hangtime.sims.orbit;

import org.jspecify.annotations.NullMarked;
