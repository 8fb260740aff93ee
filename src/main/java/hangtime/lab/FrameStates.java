package hangtime.lab;

import hangtime.engine.Buttons;
import hangtime.engine.Control;
import hangtime.engine.StepClock;
import hangtime.game.GameCode;
import hangtime.lab.child.Frame;
import hangtime.lab.child.Request;
import hangtime.levels.Tally;
import hangtime.physics.Box;
import hangtime.physics.Terrain;
import hangtime.sims.jumper.controller.JumpEvent;
import hangtime.sims.jumper.controller.JumperState;
import hangtime.sims.jumper.controller.Move;
import hangtime.sims.jumper.controller.PieceRule;
import java.util.ArrayList;
import java.util.List;

/**
 * Turns a program's frames into the jumper's states. Its rules cannot be seen, so what the poses, the dust and the
 * sounds need is read from how it moves.
 */
final class FrameStates {
    /** A fall this fast, in px/s, is no slide. */
    private static final double FASTEST_SLIDE = 400;

    private final Terrain walls;
    private final int rate;
    private final boolean flips;

    FrameStates(Request.Start start) {
        walls = start.world().level().walls(start.world().ceiling());
        rate = start.rate();
        flips = !start.game() || GameCode.flips(start.source().code());
    }

    /** The state that a frame stands for, at the end of a step that is counted from 1. */
    JumperState after(JumperState before, Frame frame, Buttons buttons, long step) {
        // A minute of states is kept, and they should share one set of coins.
        Tally tally = frame.tally().equals(before.tally()) ? before.tally() : frame.tally();
        boolean died = tally.deaths() > before.tally().deaths();
        int down = died ? 1 : flips && buttons.wasPressed(Control.FLIP) ? -before.down() : before.down();
        List<JumpEvent> events = new ArrayList<>();
        if (!died && !frame.sprung()) {
            events.addAll(seen(before, frame, buttons, down));
        }
        events.addAll(PieceRule.events(before.tally(), tally, frame.sprung()));
        // The timers count the engine's own steps.
        int tick = (int) (step * StepClock.RATE / rate - (step - 1) * StepClock.RATE / rate);
        int sinceLanding =
                events.contains(JumpEvent.LANDED) ? 0 : Math.min(before.timers().sinceLanding() + tick, StepClock.RATE);
        int sinceFallBegan =
                !frame.onGround() && frame.vy() * down > 0 ? before.timers().sinceFallBegan() + tick : 0;
        return new JumperState(
                frame.x(),
                0 - frame.height(),
                frame.vx(),
                frame.vy(),
                frame.onGround(),
                down,
                buttons.direction() == 0 ? before.facing() : buttons.direction(),
                before.jump(),
                new JumperState.Timers(0, 0, 0, 0, 0, sinceLanding, sinceFallBegan),
                before.size(),
                tally,
                List.copyOf(events));
    }

    private List<JumpEvent> seen(JumperState before, Frame frame, Buttons buttons, int down) {
        double fall = frame.vy() * down;
        double earlierFall = before.vy() * down;
        if (fall < Math.min(0, earlierFall) && (earlierFall >= 0 || buttons.wasPressed(Control.JUMP))) {
            boolean offAWall = !before.onGround() && hasWall(before.box(), -Math.signum(frame.vx()));
            return List.of(offAWall ? JumpEvent.WALL_JUMP : JumpEvent.JUMP);
        }
        if (frame.onGround()) {
            return before.onGround() ? List.of() : List.of(JumpEvent.LANDED);
        }
        boolean heldBack = fall > 0 && fall <= Math.min(earlierFall, FASTEST_SLIDE);
        return heldBack && hasWall(before.box(), buttons.direction()) ? List.of(JumpEvent.WALL_SLIDE) : List.of();
    }

    private boolean hasWall(Box body, double side) {
        return walls.sweepX(body, side * Move.PROBE) != null;
    }
}
