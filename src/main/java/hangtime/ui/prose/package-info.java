/**
 * Shows the blocks that are only read: text, lists, tables, images, call-outs, folds, formulas and code.
 * Lessons, questions and the journal all use it.
 */
@NullMarked
package hangtime.ui.prose;

import org.jspecify.annotations.NullMarked;
