package hangtime.sims.framerate;

import hangtime.engine.Motion;

/**
 * The state of one computer's jumper.
 *
 * @param peak the greatest height of its latest jump
 * @param steps the engine's steps since that jump began, from which its own frames are counted
 * @param shownHeight the height in the last frame that this computer drew
 * @param cut whether this jump has been cut
 */
public record HopState(
        double height, double vy, boolean onGround, double peak, int steps, double shownHeight, boolean cut)
        implements Motion {
    @Override
    public double x() {
        return 0;
    }

    @Override
    public double vx() {
        return 0;
    }
}
