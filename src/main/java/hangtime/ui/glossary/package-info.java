/**
 * The screen that lists a course's terms.
 * The pop-over for a single term belongs to the text that it opens from, in {@code ui.prose}.
 */
@NullMarked
package hangtime.ui.glossary;

import org.jspecify.annotations.NullMarked;
