/**
 * A student's saved work: journal entries, attempts, the reading position and preferences.
 * The only package with SQL in it. Writing happens on its own thread and is retried until it succeeds.
 */
@NullMarked
package hangtime.journal;

import org.jspecify.annotations.NullMarked;
