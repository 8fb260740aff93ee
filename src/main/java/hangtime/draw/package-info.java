/**
 * What painters draw with: a pen, a camera, the themes' colours, and shared pieces of scenery.
 * Nothing here knows about JavaFX, so the same picture can go to any surface.
 */
@NullMarked
package hangtime.draw;

import org.jspecify.annotations.NullMarked;
