/**
 * What an author needs round a course: starting one, noticing that it was saved, and finding it again.
 * Nothing here knows of the window.
 */
@NullMarked
package hangtime.course.authoring;

import org.jspecify.annotations.NullMarked;
