/** One presenter for each thing that a student does. They hold the rules of studying, and need no window. */
@NullMarked
package hangtime.study;

import org.jspecify.annotations.NullMarked;
