/**
 * A lesson's page, and the blocks on it that a student answers.
 * The page is built from the top of the screen outward, so that a long lesson opens as fast as a short one.
 */
@NullMarked
package hangtime.ui.lesson;

import org.jspecify.annotations.NullMarked;
