/** An exercise's constants, checks and card, and what comes of running a program. The lab does the running. */
@NullMarked
package hangtime.course.code;

import org.jspecify.annotations.NullMarked;
