/**
 * A pen, a camera and the themes' colours, with the scenery, instruments and plots that every simulator shares.
 * Nothing here knows about JavaFX, so the same picture can go to any surface.
 */
@NullMarked
package hangtime.draw;

import org.jspecify.annotations.NullMarked;
