/**
 * Hangtime's entry point. Everything else is in the packages below, which are all internal.
 * Each may use only those above it in the table in docs/architecture.md.
 */
@NullMarked
package hangtime;

import org.jspecify.annotations.NullMarked;
