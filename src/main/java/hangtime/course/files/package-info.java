/**
 * Gets at a course's files: folders, zips and the jar, any text encoding, and YAML that knows its lines.
 * Nothing outside the course's own folder is ever read.
 */
@NullMarked
package hangtime.course.files;

import org.jspecify.annotations.NullMarked;
