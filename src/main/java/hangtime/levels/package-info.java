/**
 * The places that a jumper plays in: the two plain rooms, and levels made of tiles.
 * Reading and writing them belongs here, and drawing them does not.
 */
@NullMarked
package hangtime.levels;

import org.jspecify.annotations.NullMarked;
