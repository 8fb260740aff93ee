/**
 * The jump studio: the playground's jumper with a draggable arc, levels, their editor, the search and exports.
 * Its logic is in {@code hangtime.studio}.
 */
@NullMarked
package hangtime.ui.studio;

import org.jspecify.annotations.NullMarked;
