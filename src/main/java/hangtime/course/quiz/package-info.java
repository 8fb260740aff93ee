/**
 * Questions: how they are written, how their numbers are drawn, and how answers are marked.
 * The same marking serves the page and anything that marks stored answers again.
 */
@NullMarked
package hangtime.course.quiz;

import org.jspecify.annotations.NullMarked;
