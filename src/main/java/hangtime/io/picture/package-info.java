/** Pictures as files and pixels: SVG, PNG and typeset formulas. */
@NullMarked
package hangtime.io.picture;

import org.jspecify.annotations.NullMarked;
