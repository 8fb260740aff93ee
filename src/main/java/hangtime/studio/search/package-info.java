/**
 * Looks for ways through a level by playing it with the real controller.
 * Whatever it finds comes with the input that does it. What it does not find may still be possible.
 */
@NullMarked
package hangtime.studio.search;

import org.jspecify.annotations.NullMarked;
