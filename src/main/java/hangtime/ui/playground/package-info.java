/**
 * The playground: any simulator with all of its controls, and the student's saved setups.
 * Runs that were kept in the journal open here too.
 */
@NullMarked
package hangtime.ui.playground;

import org.jspecify.annotations.NullMarked;
