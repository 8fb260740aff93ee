package hangtime.sims.jumper;

import hangtime.sims.jumper.controller.JumpEvent;
import hangtime.sims.jumper.controller.JumperState;
import hangtime.sound.Sound;
import java.util.List;
import java.util.Optional;

/** Picks the sounds of a step. None of this reaches the physics. */
public final class JumpSounds {
    private JumpSounds() {}

    /** Those of the step that led to a state. */
    public static List<Sound> of(JumperState state) {
        return state.events().stream().flatMap(event -> of(event).stream()).toList();
    }

    private static Optional<Sound> of(JumpEvent event) {
        return Optional.ofNullable(
                switch (event) {
                    case LANDED -> Sound.LAND;
                    case COIN -> Sound.COIN;
                    case SPRUNG -> Sound.SPRING;
                    case CHECKPOINT -> Sound.CHECKPOINT;
                    case DIED -> Sound.FALL;
                    case FINISHED -> Sound.FINISH;
                    default -> event.isJump() ? Sound.JUMP : null;
                });
    }
}
