/**
 * The platformer controller: a short list of named rules, applied in one visible order.
 * Also its parameters, its levels, the faulty rules that lessons swap in, and its painter.
 */
@NullMarked
package hangtime.sims.jumper;

import org.jspecify.annotations.NullMarked;
