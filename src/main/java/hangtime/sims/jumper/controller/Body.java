package hangtime.sims.jumper.controller;

import hangtime.engine.Buttons;
import hangtime.engine.Control;
import hangtime.engine.Point;
import hangtime.engine.StepClock;
import hangtime.levels.Level;
import hangtime.physics.Box;
import java.util.List;
import java.util.stream.Stream;

/** A working copy of the state, which the rules change in turn. It lives for one step. */
public final class Body {
    public static final double WIDTH = Level.BODY_WIDTH;
    public static final double HEIGHT = Level.BODY_HEIGHT;

    /** The time since landing stops counting here, so that a body standing still has a state that stands still. */
    private static final int LONG_AGO = StepClock.RATE / 4;

    public double x;
    public double y;
    public double vx;
    public double vy;
    public boolean grounded;
    public int down;
    public int facing;
    public boolean jumpHeld;
    public double launchSpeed;
    public int airJumpsLeft;
    public int coyoteLeft;
    public int bufferLeft;
    public int holdLeft;
    public int rechargeLeft;
    private int sinceLanding;
    private int sinceFallBegan;
    private List<JumpEvent> events = List.of();

    public Body(JumperState state) {
        x = state.x();
        y = state.y();
        vx = state.vx();
        vy = state.vy();
        grounded = state.onGround();
        down = state.down();
        facing = state.facing();
        jumpHeld = state.jump().held();
        launchSpeed = state.jump().launchSpeed();
        airJumpsLeft = state.jump().airJumpsLeft();
        coyoteLeft = state.timers().coyote();
        bufferLeft = state.timers().buffer();
        holdLeft = state.timers().hold();
        rechargeLeft = state.timers().recharge();
        sinceLanding = state.timers().sinceLanding();
        sinceFallBegan = state.timers().sinceFallBegan();
    }

    /** A level may start it in mid-air, and then it has no coyote time. */
    static Body atTheStart(Tuning tuning) {
        Point start = tuning.level().start();
        JumperState.Jump noJump = new JumperState.Jump(false, 0, tuning.airJumps());
        JumperState.Timers rested = new JumperState.Timers(0, 0, 0, 0, LONG_AGO, 0);
        Body body =
                new Body(new JumperState(start.x(), 0 - start.height(), 0, 0, false, 1, 1, noJump, rested, List.of()));
        body.grounded = Move.probe(body, tuning) != null;
        body.coyoteLeft = body.nextCoyote(tuning);
        return body;
    }

    public JumperState freeze() {
        JumperState.Jump jump = new JumperState.Jump(jumpHeld, launchSpeed, airJumpsLeft);
        JumperState.Timers timers =
                new JumperState.Timers(coyoteLeft, bufferLeft, holdLeft, rechargeLeft, sinceLanding, sinceFallBegan);
        return new JumperState(x, y, vx, vy, grounded, down, facing, jump, timers, events);
    }

    public Box box() {
        return Level.bodyAt(x, y);
    }

    /** The speed in gravity's direction. Rules that use this in place of vy mirror themselves in a flip. */
    public double fallSpeed() {
        return vy * down;
    }

    public void setFallSpeed(double speed) {
        vy = speed * down;
    }

    public boolean hasFooting() {
        return grounded ? rechargeLeft == 0 : coyoteLeft > 0;
    }

    public boolean hasLivePress(Buttons buttons) {
        return buttons.wasPressed(Control.JUMP) || bufferLeft > 0;
    }

    /** The coyote window is full on the ground, and runs down in the air. */
    public int nextCoyote(Tuning tuning) {
        return grounded ? tuning.coyoteSteps() : Math.max(0, coyoteLeft - 1);
    }

    public void takeOff(double speed, Tuning tuning) {
        setFallSpeed(-speed);
        launchSpeed = speed;
        grounded = false;
        jumpHeld = true;
        holdLeft = tuning.holdSteps();
        // Left open, either window would grant a second jump.
        coyoteLeft = 0;
        bufferLeft = 0;
    }

    public void cutJump(Tuning tuning) {
        endJump();
        if (fallSpeed() < 0) {
            report(JumpEvent.CUT);
            vy *= tuning.jumpCut();
        }
    }

    public void endJump() {
        jumpHeld = false;
        holdLeft = 0;
    }

    /** Puts the body flush against a solid that it met while moving vertically. */
    public void stopAgainst(Box solid) {
        y = vy > 0 ? solid.top() : solid.bottom() + HEIGHT;
    }

    public void land(Tuning tuning) {
        if (!grounded) {
            report(JumpEvent.LANDED);
            rechargeLeft = tuning.rechargeSteps();
            sinceLanding = 0;
        }
        grounded = true;
        airJumpsLeft = tuning.airJumps();
        endJump();
    }

    public void report(JumpEvent event) {
        events = events.isEmpty()
                ? List.of(event)
                : Stream.concat(events.stream(), Stream.of(event)).toList();
    }

    public void countStep() {
        sinceLanding = Math.min(sinceLanding + 1, LONG_AGO);
        sinceFallBegan = !grounded && fallSpeed() > 0 ? sinceFallBegan + 1 : 0;
    }
}
