/**
 * The screen that asks missed questions again.
 * Which questions wait, and when they leave, is decided in {@code journal.Review}.
 */
@NullMarked
package hangtime.ui.review;

import org.jspecify.annotations.NullMarked;
