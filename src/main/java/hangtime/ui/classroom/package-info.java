/**
 * The screens for a class: handing in, the concept check, and the teacher's report.
 * What they show is worked out in {@link hangtime.classroom}.
 */
@NullMarked
package hangtime.ui.classroom;

import org.jspecify.annotations.NullMarked;
