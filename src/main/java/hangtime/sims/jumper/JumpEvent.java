package hangtime.sims.jumper;

/** Something that a rule decided in one step. */
public enum JumpEvent {
    JUMP,
    COYOTE_JUMP,
    BUFFERED_JUMP,
    AIR_JUMP,
    REFUSED_IN_AIR,
    REFUSED_RECHARGING,
    CUT,
    HIT_CEILING,
    LANDED;

    public boolean isJump() {
        return this == JUMP || this == COYOTE_JUMP || this == BUFFERED_JUMP || this == AIR_JUMP;
    }
}
