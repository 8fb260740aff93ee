/**
 * Reads a course: its outline, and each lesson's Markdown as a tree of blocks.
 * Whatever is wrong becomes a problem with a file and line, and the rest still reads.
 */
@NullMarked
package hangtime.course;

import org.jspecify.annotations.NullMarked;
