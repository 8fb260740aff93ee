/** Numbers, units and names as people type and read them, and the errors for input that cannot be used. */
@NullMarked
package hangtime.text;

import org.jspecify.annotations.NullMarked;
