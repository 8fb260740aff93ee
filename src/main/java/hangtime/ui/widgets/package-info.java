/**
 * Small pieces that every screen uses: the look, the frame pulse, a pen for the canvas, fields and panes.
 * They know no particular screen.
 */
@NullMarked
package hangtime.ui.widgets;

import org.jspecify.annotations.NullMarked;
