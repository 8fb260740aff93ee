/**
 * One student's work as one file: its form, and what goes into it.
 * The same file is handed to a teacher or carried to another computer.
 */
@NullMarked
package hangtime.classroom.handin;

import org.jspecify.annotations.NullMarked;
