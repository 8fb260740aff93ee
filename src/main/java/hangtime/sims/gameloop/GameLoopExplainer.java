package hangtime.sims.gameloop;

import hangtime.engine.Explainer;
import hangtime.engine.Forces;
import hangtime.engine.Sample;
import hangtime.engine.Working;
import hangtime.text.Numbers;
import hangtime.text.Scale;
import java.util.List;

/** The crate never leaves the floor, so it has no exact height. The painter marks the formula's distance instead. */
final class GameLoopExplainer implements Explainer<LoopState> {
    /** This game has no gravity. Its only push is the one that would slow the crate as an ordinary step does. */
    @Override
    public Forces forces(Sample<LoopState> now) {
        GameLoop loop = GameLoop.of(now.settings());
        double lost = now.state().vx() * (1 - loop.track().shareKept(1.0 / loop.updateRate()));
        return new Forces(1, List.of(new Forces.Push("drag", -lost * loop.updateRate(), 0)));
    }

    /** A frame may take hundreds of steps, so only its last is worked in full. */
    @Override
    public Working working(Sample<LoopState> before, Sample<LoopState> after, Scale scale) {
        GameLoop loop = GameLoop.of(before.settings());
        Working working = new Working(loop.updateRate(), scale);
        if (before.state().onGround()) {
            return working.note("stopped", describe(after.state().crate(), working));
        }
        Frame frame = after.state().frame();
        if (!after.state().isFresh()) {
            return working.note("waiting", "frame " + (frame.number() + 1) + " has not arrived yet");
        }
        working.note("frame " + frame.number(), frame.sum());
        Crate end = after.state().crate();
        boolean ordinary = frame.dt() == 1.0 / loop.updateRate();
        if (end.stopped() || !ordinary) {
            working.note(end.stopped() ? "stopped" : "moved", describe(end, working));
        } else if (frame.steps() > 0) {
            Crate last = loop.track().steps(before.state().crate(), frame.steps() - 1, frame.dt());
            if (frame.steps() > 1) {
                working.note("after " + Numbers.counted(frame.steps() - 1, "step"), describe(last, working));
            }
            if (end.vx() < last.vx()) {
                working.multiply("damp", "vx", last.vx(), loop.track().shareKept(frame.dt()), end.vx());
            }
            working.moveAcross(last.x(), end.vx(), end.x());
        }
        if (loop.blends() && !end.stopped()) {
            String share = Numbers.rounded(frame.left() / frame.dt(), 2);
            String way = "from " + working.place(end.previousX()) + " to " + working.place(end.x());
            working.note("draw", share + " of the way " + way + " is " + working.place(frame.drawnX()));
        }
        return working;
    }

    private static String describe(Crate crate, Working working) {
        return "x = " + working.place(crate.x()) + ", vx = " + working.speed(crate.vx());
    }
}
