/**
 * The tasks that are marked by running a simulator: predictions and challenges.
 * Marking needs only the block, a seed and the stored answer, so it can be done again at any time.
 */
@NullMarked
package hangtime.course.task;

import org.jspecify.annotations.NullMarked;
