/** Making a worksheet from the window. */
@NullMarked
package hangtime.ui.paper;

import org.jspecify.annotations.NullMarked;
