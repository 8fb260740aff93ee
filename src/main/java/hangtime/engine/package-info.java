/**
 * Runs any model on a fixed step: parameters, step-stamped input, the clock and the trace.
 * It knows no particular simulator and draws nothing.
 */
@NullMarked
package hangtime.engine;

import org.jspecify.annotations.NullMarked;
