/** Courses on a desktop: reading one from a folder, a zip or the jar, starting one, and noticing that it was saved. */
@NullMarked
package hangtime.io.course;

import org.jspecify.annotations.NullMarked;
