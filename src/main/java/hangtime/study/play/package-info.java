/** Playing a game as a game: its camera, its effects, its ghost and its finish. None of this reaches the physics. */
@NullMarked
package hangtime.study.play;

import org.jspecify.annotations.NullMarked;
