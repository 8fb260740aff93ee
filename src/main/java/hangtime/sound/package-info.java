/** The sounds of a game, worked out from a few numbers each. Playing them is left to a {@link hangtime.sound.Speaker}. */
@NullMarked
package hangtime.sound;

import org.jspecify.annotations.NullMarked;
