/** The Tiled maps that a game's levels come from. */
@NullMarked
package hangtime.studio.maps;

import org.jspecify.annotations.NullMarked;
