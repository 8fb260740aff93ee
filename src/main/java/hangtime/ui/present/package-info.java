/**
 * Presenter mode: a lesson on a whole screen, a slide at a time, with answers hidden until they are revealed.
 * It works on a scratch notebook, so nobody's saved work changes.
 */
@NullMarked
package hangtime.ui.present;

import org.jspecify.annotations.NullMarked;
