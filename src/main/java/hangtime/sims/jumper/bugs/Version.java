package hangtime.sims.jumper.bugs;

import hangtime.sims.jumper.controller.Jumper;

/** One way of writing the lines that a bug is in. */
public interface Version {
    Jumper applyTo(Jumper healthy);
}
