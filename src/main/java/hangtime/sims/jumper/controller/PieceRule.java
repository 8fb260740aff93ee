package hangtime.sims.jumper.controller;

import hangtime.levels.Piece;
import hangtime.levels.Tally;
import hangtime.levels.Touches;
import java.util.ArrayList;
import java.util.List;

/** The last rule: the level's pieces act on a body that has touched them anywhere along its move. */
public final class PieceRule {
    public static final Rule RULE = new Rule("pieces", (body, buttons, tuning) -> touch(body, tuning));

    private PieceRule() {}

    /** What happened between two tallies, in a step that did or did not meet a spring. */
    public static List<JumpEvent> events(Tally before, Tally after, boolean sprung) {
        List<JumpEvent> events = new ArrayList<>();
        if (after.coins().size() > before.coins().size()) {
            events.add(JumpEvent.COIN);
        }
        if (!after.checkpoint().equals(before.checkpoint())) {
            events.add(JumpEvent.CHECKPOINT);
        }
        if (sprung) {
            events.add(JumpEvent.SPRUNG);
        }
        if (after.finished() && !before.finished()) {
            events.add(JumpEvent.FINISHED);
        }
        if (after.deaths() > before.deaths()) {
            events.add(JumpEvent.DIED);
        }
        return events;
    }

    private static void touch(Body body, Tuning tuning) {
        Touches touches = new Touches(tuning.level(), body.tally, body.sweep(), body.grounded);
        events(body.tally, touches.tally(), touches.has(Piece.SPRING)).forEach(body::report);
        body.tally = touches.tally();
        if (touches.has(Piece.SPIKES)) {
            body.startAgain(tuning);
        } else if (touches.has(Piece.SPRING)) {
            launch(body, tuning);
        }
    }

    /** This is no jump, so it cannot be cut and gives no coyote time. */
    public static void launch(Body body, Tuning tuning) {
        body.setFallSpeed(-tuning.springSpeed());
        body.endJump();
        body.grounded = false;
        body.coyoteLeft = 0;
        body.airJumpsLeft = tuning.airJumps();
    }
}
