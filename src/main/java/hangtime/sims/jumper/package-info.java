/**
 * The jumper as a simulator: its parameters and presets, its painter, and the panels that explain it.
 * Its rules are in {@code controller}, and the faulty ones that lessons swap in are in {@code bugs}.
 */
@NullMarked
package hangtime.sims.jumper;

import org.jspecify.annotations.NullMarked;
