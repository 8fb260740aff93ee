/** A student's work as values, the notebook that holds it in memory, and the rules for merging it. */
@NullMarked
package hangtime.journal;

import org.jspecify.annotations.NullMarked;
