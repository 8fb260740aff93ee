package hangtime.sims.jumper;

import hangtime.engine.Explainer;
import hangtime.engine.Forces;
import hangtime.engine.Sample;
import hangtime.engine.StepClock;
import hangtime.engine.Working;
import hangtime.physics.Ballistic;
import hangtime.sims.jumper.controller.Body;
import hangtime.sims.jumper.controller.CornerNudge;
import hangtime.sims.jumper.controller.JumpEvent;
import hangtime.sims.jumper.controller.Jumper;
import hangtime.sims.jumper.controller.JumperState;
import hangtime.sims.jumper.controller.Move;
import hangtime.sims.jumper.controller.PieceRule;
import hangtime.sims.jumper.controller.Rule;
import hangtime.sims.jumper.controller.Rules;
import hangtime.sims.jumper.controller.Tuning;
import hangtime.sims.jumper.controller.WallRules;
import hangtime.text.Scale;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;

/** Explains the jumper by running its own rules one at a time, and seeing what each changes. */
final class JumperExplainer implements Explainer<JumperState> {
    /** Each of these changes vy in a way that the formula for a jump knows nothing of. */
    private static final Set<JumpEvent> OFF_THE_ARC = Set.of(
            JumpEvent.AIR_JUMP,
            JumpEvent.WALL_JUMP,
            JumpEvent.WALL_SLIDE,
            JumpEvent.HIT_CEILING,
            JumpEvent.SPRUNG,
            JumpEvent.DIED);

    @Override
    public Forces forces(Sample<JumperState> now) {
        Tuning tuning = JumperSpec.tuning(now.settings());
        JumperState state = now.state();
        Body body = new Body(state);
        double pull = tuning.gravityAt(body.fallSpeed(), body.jumpHeld) * state.down();
        Forces forces = Forces.weight(1, pull, state.onGround());
        Rules.RUN.action().apply(body, now.buttons(), tuning);
        WallRules.SLIDE.action().apply(body, now.buttons(), tuning);
        Rules.GRAVITY.action().apply(body, now.buttons(), tuning);
        if (tuning.runAccel() > 0) {
            double push = (body.vx - state.vx()) / StepClock.DT;
            Move.across(body, tuning);
            boolean leaning = state.vx() == 0 && body.vx == 0;
            forces = forces.and(now.buttons().direction() == 0 ? "drag" : "run", push, 0)
                    .and("wall", leaning ? -push : 0, 0);
        }
        if (state.onGround()) {
            return forces;
        }
        return body.holdLeft > 0
                ? forces.and("hold", 0, -pull)
                : forces.and(
                        body.fallSpeed() < 0 ? "drag" : body.sliding ? "slide" : "cap",
                        0,
                        (body.vy - state.vy()) / StepClock.DT - pull);
    }

    @Override
    public Working working(Sample<JumperState> before, Sample<JumperState> after, Scale scale) {
        Jumper jumper = JumperSpec.model(after.settings());
        Working working = new Working(StepClock.RATE, scale);
        Body body = new Body(before.state());
        JumperState was = before.state();
        double nudge = 0;
        for (Rule rule : jumper.rules()) {
            double x = body.x;
            rule.action().apply(body, after.buttons(), jumper.tuning());
            if (rule.name().equals(Move.ACROSS.name())) {
                continue;
            } else if (rule.equals(CornerNudge.RULE)) {
                nudge = body.x - x;
                continue;
            } else if (rule.equals(PieceRule.RULE)) {
                pieces(working, body.freeze());
            } else if (rule.equals(Rules.RUN) && was.timers().lock() > 0) {
                working.note("wall jump lock", "vx stays " + working.speed(body.vx));
            } else if (rule.equals(Rules.GRAVITY)) {
                gravity(working, jumper.tuning(), was, body);
            } else if (rule.name().equals(Move.VERTICALLY.name())) {
                move(working, was, body.freeze(), nudge);
            } else if (rule.equals(Rules.CUT) && body.vy != was.vy()) {
                working.multiply("cut", "vy", was.vy(), jumper.tuning().jumpCut(), body.vy);
            } else {
                speeds(working, rule, was, body);
            }
            was = body.freeze();
        }
        return working;
    }

    private static void speeds(Working working, Rule rule, JumperState was, Body body) {
        if (body.vy != was.vy()) {
            working.set(rule.name(), "vy", body.vy);
        }
        if (body.vx != was.vx()) {
            working.set(rule.name(), "vx", body.vx);
        }
    }

    private static void pieces(Working working, JumperState now) {
        if (now.restarted()) {
            working.note("spikes", "x = %s, height = %s".formatted(working.place(now.x()), working.place(now.height())))
                    .note("at rest", "vx = 0, vy = 0");
        } else if (now.events().contains(JumpEvent.SPRUNG)) {
            working.set("spring", "vy", now.vy());
        }
    }

    private static void gravity(Working working, Tuning tuning, JumperState was, Body body) {
        double pull = tuning.gravityAt(was.vy() * was.down(), was.jump().held()) * was.down();
        double pulled = was.vy() + pull * StepClock.DT;
        working.accelerate("gravity", "vy", was.vy(), pull, pulled);
        if (Math.abs(body.vy - pulled) > 1e-9) {
            working.set(body.fallSpeed() < 0 ? "rise drag" : body.sliding ? "wall slide" : "cap", "vy", body.vy);
        }
    }

    private static void move(Working working, JumperState was, JumperState now, double nudge) {
        double x = was.x() + was.vx() * StepClock.DT;
        double height = was.height() - was.vy() * StepClock.DT;
        working.moveAcross(was.x(), was.vx(), x).moveVertically(was.height(), was.vy(), height);
        if (Math.abs(now.x() - nudge - x) > 1e-9) {
            working.set(now.vx() == 0 ? "wall" : "rounded", "x", now.x() - nudge);
        }
        if (nudge != 0) {
            working.note("corner nudge", "x = " + working.place(now.x()));
        }
        if (now.vx() != was.vx()) {
            working.set("wall", "vx", now.vx());
        }
        if (Math.abs(now.height() - height) > 1e-9 || now.vy() != was.vy()) {
            working.contact(now.vy() == was.vy() && !now.onGround() ? "corrected" : "contact", now);
        }
    }

    /** There is a formula for one plain jump, cut or not, but not once another rule has taken a hand. */
    @Override
    public Optional<DoubleUnaryOperator> exactHeight(List<Sample<JumperState>> flight) {
        if (flight.size() < 2) {
            return Optional.empty();
        }
        Sample<JumperState> start = flight.get(0);
        Tuning tuning = JumperSpec.tuning(flight.get(1).settings());
        boolean plain = tuning.holdSteps() == 0
                && tuning.riseDrag() == 0
                && tuning.hangSpeed() == 0
                && flight.get(1).state().jumped();
        double cutAt = Double.POSITIVE_INFINITY;
        for (Sample<JumperState> sample : flight.subList(1, flight.size())) {
            List<JumpEvent> events = sample.state().events();
            plain &= sample.state().down() > 0
                    && sample.settings().equals(flight.get(1).settings())
                    && Collections.disjoint(events, OFF_THE_ARC);
            cutAt = events.contains(JumpEvent.CUT) ? sample.time() - StepClock.DT - start.time() : cutAt;
        }
        Ballistic arc = new Ballistic(tuning.gravity(), tuning.gravity() * tuning.fallMultiplier(), tuning.maxFall());
        double cut = cutAt;
        double vyAfterCut = (tuning.gravity() * cut - tuning.jumpSpeed()) * tuning.jumpCut();
        return !plain
                ? Optional.empty()
                : Optional.of(t -> start.state().height()
                        + arc.rise(-tuning.jumpSpeed(), Math.min(t, cut))
                        + (t > cut ? arc.rise(vyAfterCut, t - cut) : 0));
    }
}
