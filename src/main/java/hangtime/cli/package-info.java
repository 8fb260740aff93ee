/**
 * The commands. Results go to standard output and problems to standard error.
 * Only the open command starts JavaFX.
 */
@NullMarked
package hangtime.cli;

import org.jspecify.annotations.NullMarked;
