/**
 * A crate dropped from rest, with no air, a game's speed cap or real drag.
 * Its model, state and painter.
 */
@NullMarked
package hangtime.sims.fall;

import org.jspecify.annotations.NullMarked;
