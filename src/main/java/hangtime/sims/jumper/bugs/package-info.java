/**
 * Jumpers that are broken on purpose. Each bug is an enum: its faulty lines, and then the fixes that a student may try.
 * The source is packed into the jar, so the lines that a lesson shows are the lines that run. Keep them short.
 */
@NullMarked
package hangtime.sims.jumper.bugs;

import org.jspecify.annotations.NullMarked;
