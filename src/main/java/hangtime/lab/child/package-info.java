/**
 * The second JVM, in which a student's program is compiled and run, and the messages that pass to and from it.
 * It guards against mistakes. It is not a security sandbox.
 */
@NullMarked
package hangtime.lab.child;

import org.jspecify.annotations.NullMarked;
