/**
 * Turns a Moodle GIFT question bank into a lesson.
 * Whatever cannot be carried over is reported with its line.
 */
@NullMarked
package hangtime.classroom.gift;

import org.jspecify.annotations.NullMarked;
