/** A lesson's prose as HTML that holds all that it shows, for worksheets and reports. */
@NullMarked
package hangtime.classroom.html;

import org.jspecify.annotations.NullMarked;
