/** Finds the students in a teacher's class list, whichever platform and language it comes from. */
@NullMarked
package hangtime.classroom.classlist;

import org.jspecify.annotations.NullMarked;
