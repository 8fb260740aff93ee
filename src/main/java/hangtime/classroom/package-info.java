/**
 * What a teacher does with files: hand-ins, the class report, question banks and worksheets.
 * Nothing here needs a display.
 */
@NullMarked
package hangtime.classroom;

import org.jspecify.annotations.NullMarked;
