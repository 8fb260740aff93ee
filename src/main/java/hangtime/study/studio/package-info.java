/** The presenters of the studio, where a student makes and plays a game. */
@NullMarked
package hangtime.study.studio;

import org.jspecify.annotations.NullMarked;
