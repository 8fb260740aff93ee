/** What the Markdown parser has to be taught: formulas, comments, and the notations of other tools. */
@NullMarked
package hangtime.course.markdown;

import org.jspecify.annotations.NullMarked;
