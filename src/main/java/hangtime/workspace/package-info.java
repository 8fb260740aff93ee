/** Who is working, on which course, saved where. It has no window of its own, and tells one what to show. */
@NullMarked
package hangtime.workspace;

import org.jspecify.annotations.NullMarked;
