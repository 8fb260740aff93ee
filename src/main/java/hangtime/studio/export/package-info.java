/**
 * Writes a jump design as a small game for plain Java, libGDX or pygame.
 * The games' text is in Mustache templates, among this package's resources.
 */
@NullMarked
package hangtime.studio.export;

import org.jspecify.annotations.NullMarked;
