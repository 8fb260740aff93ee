package hangtime.study.studio;

import hangtime.engine.Settings;
import hangtime.game.JumpArc;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An arc of code that has been run, which is found again when it is wanted after a slider has moved. */
final class CodeArc {
    private final StudioPresenter studio;
    private final ArcTrial trial;
    private final String code;
    private final Consumer<GameRunner.Outcome> onTrouble;
    private Optional<JumpArc> arc = Optional.empty();
    private @Nullable Settings foundFor;
    private boolean out;

    /** Code that has broken down is not tried again, since a loop would hold up the lab at each move of a slider. */
    private boolean brokeDown;

    CodeArc(StudioPresenter studio, ArcTrial trial, String code, Consumer<GameRunner.Outcome> onTrouble) {
        this.studio = studio;
        this.trial = trial;
        this.code = code;
        this.onTrouble = onTrouble;
    }

    /** While a new one is being found, it is the old one. */
    Optional<JumpArc> get() {
        Settings design = studio.game().design();
        if (!out && !brokeDown && !design.equals(foundFor)) {
            out = true;
            trial.run(studio.runner(), code, design, outcome -> {
                out = false;
                take(design, outcome);
                if (brokeDown) {
                    onTrouble.accept(outcome);
                }
                studio.changed();
            });
        }
        return isOutOfDate() ? Optional.empty() : arc;
    }

    /** Whether the sliders have moved on from it for good. */
    boolean isOutOfDate() {
        return brokeDown && !studio.game().design().equals(foundFor);
    }

    boolean isBeingFound() {
        return out;
    }

    void take(Settings design, GameRunner.Outcome outcome) {
        arc = trial.arcOf(outcome);
        foundFor = design;
        brokeDown = !outcome.troubles().isEmpty();
    }
}
