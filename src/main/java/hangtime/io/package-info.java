/** Files, threads and the other things that only a desktop has. */
@NullMarked
package hangtime.io;

import org.jspecify.annotations.NullMarked;
