/**
 * All that a student's program sees: a body and the buttons. These names are a promise.
 * The two classes use nothing else of Hangtime, because their source goes into an exported project.
 */
@NullMarked
package hangtime.lab.api;

import org.jspecify.annotations.NullMarked;
