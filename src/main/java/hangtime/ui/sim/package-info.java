/**
 * A simulator's card: the scene on its canvas, the main buttons, the keyboard and the controls.
 * All of it is derived from the simulator's spec and the lesson's block.
 */
@NullMarked
package hangtime.ui.sim;

import org.jspecify.annotations.NullMarked;
