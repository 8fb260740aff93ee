/**
 * The learning journal on screen: an editor that saves as you type, the notes panel, and the screen of all entries.
 * Saving itself belongs to the journal package.
 */
@NullMarked
package hangtime.ui.journal;

import org.jspecify.annotations.NullMarked;
