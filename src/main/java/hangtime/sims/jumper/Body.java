package hangtime.sims.jumper;

import hangtime.engine.Point;
import hangtime.engine.StepClock;
import hangtime.physics.Box;
import java.util.List;
import java.util.stream.Stream;

/** A working copy of the state, which the rules change in turn. It lives for one step. */
final class Body {
    static final double WIDTH = 32;
    static final double HEIGHT = 48;

    /** The time since landing stops counting here, so that a body standing still has a state that stands still. */
    private static final int LONG_AGO = StepClock.RATE / 4;

    double x;
    double y;
    double vx;
    double vy;
    boolean grounded;
    int down;
    int facing;
    boolean jumpHeld;
    double launchSpeed;
    int airJumpsLeft;
    int coyoteLeft;
    int bufferLeft;
    int holdLeft;
    int rechargeLeft;
    private int sinceLanding;
    private int sinceFallBegan;
    private List<JumpEvent> events = List.of();

    Body(JumperState state) {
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

    static Body standingAt(Point start, Tuning tuning) {
        JumperState.Jump noJump = new JumperState.Jump(false, 0, tuning.airJumps());
        JumperState.Timers rested = new JumperState.Timers(tuning.coyoteSteps(), 0, 0, 0, LONG_AGO, 0);
        return new Body(new JumperState(start.x(), 0 - start.height(), 0, 0, true, 1, 1, noJump, rested, List.of()));
    }

    JumperState freeze() {
        JumperState.Jump jump = new JumperState.Jump(jumpHeld, launchSpeed, airJumpsLeft);
        JumperState.Timers timers =
                new JumperState.Timers(coyoteLeft, bufferLeft, holdLeft, rechargeLeft, sinceLanding, sinceFallBegan);
        return new JumperState(x, y, vx, vy, grounded, down, facing, jump, timers, events);
    }

    Box box() {
        return new Box(x - WIDTH / 2, y - HEIGHT, x + WIDTH / 2, y);
    }

    /** The speed in gravity's direction. Rules that use this in place of vy mirror themselves in a flip. */
    double fallSpeed() {
        return vy * down;
    }

    void setFallSpeed(double speed) {
        vy = speed * down;
    }

    void takeOff(double speed, Tuning tuning) {
        setFallSpeed(-speed);
        launchSpeed = speed;
        grounded = false;
        jumpHeld = true;
        holdLeft = tuning.holdSteps();
        // Left open, either window would grant a second jump.
        coyoteLeft = 0;
        bufferLeft = 0;
    }

    void endJump() {
        jumpHeld = false;
        holdLeft = 0;
    }

    /** Puts the body flush against a solid that it met while moving vertically. */
    void stopAgainst(Box solid) {
        y = vy > 0 ? solid.top() : solid.bottom() + HEIGHT;
    }

    void land(Tuning tuning) {
        if (!grounded) {
            report(JumpEvent.LANDED);
            rechargeLeft = tuning.rechargeSteps();
            sinceLanding = 0;
        }
        grounded = true;
        airJumpsLeft = tuning.airJumps();
        endJump();
    }

    void report(JumpEvent event) {
        events = Stream.concat(events.stream(), Stream.of(event)).toList();
    }

    void countStep() {
        sinceLanding = Math.min(sinceLanding + 1, LONG_AGO);
        sinceFallBegan = !grounded && fallSpeed() > 0 ? sinceFallBegan + 1 : 0;
    }
}
