/**
 * What the jump studio works with: a design's arc, its history, the built-in levels and edits to a level.
 * The search for routes and the exported programs have packages of their own.
 */
@NullMarked
package hangtime.studio;

import org.jspecify.annotations.NullMarked;
