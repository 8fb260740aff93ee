/**
 * Judges a student's program by what it does beside the solution, and says what went wrong.
 * Nothing here reads the program's text.
 */
@NullMarked
package hangtime.lab.checks;

import org.jspecify.annotations.NullMarked;
