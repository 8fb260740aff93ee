/**
 * Keeps everyone's work in SQLite, with backups. The only package with SQL in it. Writing happens on its own thread and
 * is retried until it succeeds.
 */
@NullMarked
package hangtime.store;

import org.jspecify.annotations.NullMarked;
