/** The two constants of a jump, worked out from how it should look. */
final class Jump {
    // part: design
    static final double HEIGHT = 120; // px
    static final double APEX_TIME = 0.4; // s

    static final double GRAVITY = 2 * HEIGHT / (APEX_TIME * APEX_TIME);
    static final double JUMP_SPEED = 2 * HEIGHT / APEX_TIME;
    // end: design
}
