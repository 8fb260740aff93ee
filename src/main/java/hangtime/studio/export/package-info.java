/**
 * Writes a game as a small program for plain Java, libGDX or pygame.
 * The games' text is in Mustache templates, among this package's resources.
 */
@NullMarked
package hangtime.studio.export;

import org.jspecify.annotations.NullMarked;
