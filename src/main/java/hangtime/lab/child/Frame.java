package hangtime.lab.child;

import hangtime.engine.Motion;
import hangtime.levels.Tally;

/** A student's body after one step and the pieces that it touched, with height upward from the floor as in the rest of the engine. */
public record Frame(double x, double height, double vx, double vy, boolean onGround, boolean sprung, Tally tally)
        implements Motion {}
