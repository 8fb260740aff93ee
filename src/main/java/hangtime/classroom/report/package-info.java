/**
 * The class report: gathering a folder of hand-ins, marking them again, and what that shows.
 * The screen, the HTML page and the CSV all come from one {@link hangtime.classroom.report.ClassReport}.
 */
@NullMarked
package hangtime.classroom.report;

import org.jspecify.annotations.NullMarked;
