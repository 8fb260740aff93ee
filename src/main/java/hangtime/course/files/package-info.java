/** What a course is read from: its files, their problems, and YAML that knows its lines. */
@NullMarked
package hangtime.course.files;

import org.jspecify.annotations.NullMarked;
