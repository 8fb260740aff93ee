/** My game: the screen where a student tunes or writes a controller, paints levels, and has them tested. */
@NullMarked
package hangtime.ui.studio;

import org.jspecify.annotations.NullMarked;
