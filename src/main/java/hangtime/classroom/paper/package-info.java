/** Lessons as worksheets to print, with simulators as strobe pictures and an optional key. */
@NullMarked
package hangtime.classroom.paper;

import org.jspecify.annotations.NullMarked;
