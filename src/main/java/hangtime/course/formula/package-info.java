/** Formulas as people write them: how one is worked out, and where it could have been meant another way. */
@NullMarked
package hangtime.course.formula;

import org.jspecify.annotations.NullMarked;
