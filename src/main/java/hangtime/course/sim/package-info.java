/**
 * The blocks that put a simulator on a page: what it starts with, and which buttons and controls it offers.
 * Everything is checked against the simulator's own spec.
 */
@NullMarked
package hangtime.course.sim;

import org.jspecify.annotations.NullMarked;
