package hangtime.sims.jumper.controller;

/** Something that a rule decided in one step. */
public enum JumpEvent {
    JUMP,
    COYOTE_JUMP,
    BUFFERED_JUMP,
    AIR_JUMP,
    WALL_JUMP,
    REFUSED_IN_AIR,
    REFUSED_RECHARGING,
    CUT,
    HIT_CEILING,
    HIT_WALL,
    LANDED,
    /** In every step of a fall down a wall. */
    WALL_SLIDE,
    NUDGED,
    SPRUNG,
    COIN,
    CHECKPOINT,
    DIED,
    FINISHED,
    /** Only a faulty jumper fails to take a press as a wish to jump. */
    IGNORED_PRESS;

    public boolean isJump() {
        return this == JUMP || this == COYOTE_JUMP || this == BUFFERED_JUMP || this == AIR_JUMP || this == WALL_JUMP;
    }
}
