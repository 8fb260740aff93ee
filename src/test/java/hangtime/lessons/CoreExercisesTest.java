package hangtime.lessons;

import static hangtime.lab.Sandpit.stepping;

import org.junit.jupiter.api.Test;

/** What the first five lessons' exercises make of other right answers, and of the usual wrong ones. */
class CoreExercisesTest {
    private static final String JUMP = "if (buttons.jumpPressed && body.grounded) body.vy = -JUMP_SPEED;\n";

    @Test
    void gravity() {
        String floor = "if (body.y >= FLOOR) { body.y = FLOOR; body.vy = 0; body.grounded = true; }";
        Answers.to("gravity", "write-gravity")
                .accept(stepping("body.y = body.y + dt * body.vy; body.vy = body.vy + dt * GRAVITY;" + floor))
                .accept(stepping("body.vy += GRAVITY * dt; body.move(dt);"))
                .refuse("GRAVITY * dt", "GRAVITY", "Gravity is added with no `dt`")
                .refuse("body.vy * dt", "body.vy", "whole velocity in each step, with no `dt`")
                .refuse("body.vy +=", "body.vy -=", "`GRAVITY` has the wrong sign")
                .refuse("body.vy +=", "body.vy =", "replaces `body.vy`")
                .refuse("body.y += body.vy * dt;", "", "does not move at all")
                .refuse("GRAVITY", "980", "works while `GRAVITY` is 980")
                .refuse("* dt", "/ 120", "144 fps as at 30 fps: is something counted in frames");
    }

    @Test
    void cap() {
        String gravity = "body.vy += GRAVITY * dt;";
        Answers.to("terminal-velocity", "write-cap")
                .accept(stepping(gravity + """
                        if (body.vy > MAX_FALL) body.vy = MAX_FALL;
                        if (buttons.jump && body.vy > CHUTE_FALL) body.vy = CHUTE_FALL;
                        body.move(dt);"""))
                .accept(stepping("""
                        body.move(dt);
                        body.vy = Math.min(body.vy + GRAVITY * dt, buttons.jump ? CHUTE_FALL : MAX_FALL);"""))
                .refuse(
                        stepping("body.vy = Math.min(body.vy, buttons.jump ? CHUTE_FALL : MAX_FALL);" + gravity
                                + "body.move(dt);"),
                        "cap applied before gravity")
                .refuse("body.vy = Math.min", "Math.min", "does not store it")
                .refuse("Math.min", "Math.max", "A plain fall")
                .refuse("buttons.jump", "buttons.jumpPressed", "true for only one step")
                .refuse("= MAX_FALL", "= 400", "works while `MAX_FALL` is 400")
                .refuse("= CHUTE_FALL", "= 120", "works while `CHUTE_FALL` is 120")
                .refuse(
                        "double cap = MAX_FALL;\n"
                                + stepping("if (buttons.jump) cap = CHUTE_FALL;" + gravity
                                        + "body.vy = Math.min(body.vy, cap); body.move(dt);"),
                        "letting go brings back");
    }

    @Test
    void jump() {
        Answers.to("jump-design", "write-jump")
                .accept("double v = JUMP_HEIGHT / APEX_TIME * 2, g = v / APEX_TIME;\n" + stepping("""
                        if (body.grounded) { if (buttons.jumpPressed) body.vy -= v; }
                        body.vy += g * dt / 2;
                        body.move(dt);
                        if (!body.grounded) body.vy += g * dt / 2;"""))
                .accept(stepping("""
                        double g = 2 * JUMP_HEIGHT / Math.pow(APEX_TIME, 2);
                        body.vy += g * dt;
                        if (body.grounded && buttons.jumpPressed) body.vy = -Math.sqrt(2 * g * JUMP_HEIGHT);
                        body.move(dt);"""))
                .refuse("-jumpSpeed", "jumpSpeed", "`jumpSpeed` has the wrong sign")
                .refuse("gravity * dt", "gravity", "no `dt`")
                .refuse("(APEX_TIME * APEX_TIME)", "APEX_TIME * APEX_TIME", "use brackets")
                .refuse("2 * JUMP_HEIGHT", "JUMP_HEIGHT", "speed were 350 .* gravity were 875")
                .refuse("JUMP_HEIGHT", "140", "works while `JUMP_HEIGHT` is 140")
                .refuse("buttons.jumpPressed", "buttons.jump", "whether it was just pressed")
                .refuse(" && body.grounded", "", "only while `body.grounded` is true");
    }

    @Test
    void shortHop() {
        String fall = "body.vy += GRAVITY * (body.vy > 0 ? FALL_MULTIPLIER : 1) * dt;";
        Answers.to("short-hops", "write-short-hop")
                .accept("int releases;\n" + stepping("""
                        if (buttons.jumpPressed && body.grounded) { body.vy = -JUMP_SPEED; releases = 0; }
                        if (buttons.jumpReleased && ++releases == 1 && body.vy < 0) body.vy *= JUMP_CUT;
                        body.move(dt);""" + fall))
                .accept("boolean cut;\n" + stepping(JUMP + """
                        if (body.grounded) cut = false;
                        if (!cut && !buttons.jump && body.vy < 0) { body.vy *= JUMP_CUT; cut = true; }
                        body.vy += GRAVITY * dt;
                        if (body.vy > 0) body.vy += GRAVITY * (FALL_MULTIPLIER - 1) * dt;
                        body.move(dt);"""))
                .refuse("canCut && !buttons.jump", "!buttons.jump", "cut happening on every frame")
                .refuse("canCut && !buttons.jump", "buttons.jumpReleased", "has had its cut")
                .refuse("body.vy < 0", "true", "Cut only while")
                .refuse("body.vy > 0", "body.vy < 0", "wrong way round")
                .refuse("*= JUMP_CUT", "*= 0.45", "works while `JUMP_CUT` is 0.45")
                .refuse("*= FALL_MULTIPLIER", "*= 1.6", "works while `FALL_MULTIPLIER` is 1.6");
    }

    @Test
    void landing() {
        Answers.to("landing", "write-landing")
                .accept(stepping(JUMP + """
                        body.vy += GRAVITY * dt;
                        body.y = Math.min(body.y + body.vy * dt, FLOOR);
                        body.grounded = body.y == FLOOR;
                        if (body.grounded) body.vy = 0;"""))
                .accept(stepping(JUMP + """
                        body.grounded = false;
                        body.y += body.vy * dt;
                        body.vy += GRAVITY * dt;
                        if (body.y >= FLOOR) { body.grounded = true; body.vy = 0; body.y = FLOOR; }"""))
                .refuse("body.y = FLOOR;", "", "into the floor")
                .refuse("body.vy = 0;", "", "like a stone")
                .refuse("body.grounded = true;", "", "`body.grounded` is false, and it should be true")
                .refuse("body.grounded = false;", "", "`body.grounded` is true, and it should be false")
                .refuse("body.y > FLOOR", "body.y < FLOOR", "Land and stand still");
    }
}
