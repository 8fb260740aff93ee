/**
 * The platformer controller: its state, and the short list of rules that makes one step.
 * It has no bugs on purpose, and knows nothing of parameters or pictures.
 */
@NullMarked
package hangtime.sims.jumper.controller;

import org.jspecify.annotations.NullMarked;
