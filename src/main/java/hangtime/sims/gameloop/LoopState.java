package hangtime.sims.gameloop;

import hangtime.engine.Motion;

/**
 * The state of one computer's game.
 *
 * @param frame the latest frame to arrive
 * @param drawnAt the tick at which it arrived
 * @param waited the ticks since then
 * @param accumulator time not yet stepped, in the loop's own whole units
 * @param steps all that the game has taken
 */
public record LoopState(Crate crate, Frame frame, int drawnAt, int waited, long accumulator, int steps)
        implements Motion {
    @Override
    public double x() {
        return crate.x();
    }

    @Override
    public double height() {
        return 0;
    }

    @Override
    public double vx() {
        return crate.vx();
    }

    @Override
    public double vy() {
        return 0;
    }

    /** Only a crate that has stopped counts, so that its slide is measured as a throw is. */
    @Override
    public boolean onGround() {
        return crate.stopped();
    }

    /** Whether a frame has arrived at this very tick. */
    boolean isFresh() {
        return waited == 0 && frame.number() > 0;
    }
}
