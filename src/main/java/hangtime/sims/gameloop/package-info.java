/**
 * A game's main loop, pushing a crate along a track: its frames, accumulator, steps and damping.
 * Its model, state and painter.
 */
@NullMarked
package hangtime.sims.gameloop;

import org.jspecify.annotations.NullMarked;
