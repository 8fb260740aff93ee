/**
 * Maps of the Tiled editor: reading them in XML and JSON, turning them into levels, and saving levels as maps.
 * Both formats are parsed into one tree of {@code Element}s, so that everything after that is written once.
 */
@NullMarked
package hangtime.io.tiled;

import org.jspecify.annotations.NullMarked;
