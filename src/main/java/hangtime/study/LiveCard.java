package hangtime.study;

import hangtime.course.sim.Shortcut;
import hangtime.course.sim.SimCard;
import hangtime.engine.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The one experiment that all the slides about a card share. */
final class LiveCard {
    private final SimCard<?> card;
    private final Supplier<SimCardPresenter<?>> maker;
    private @Nullable SimCardPresenter<?> sim;
    private boolean played;

    LiveCard(SimCard<?> card, Supplier<SimCardPresenter<?>> maker) {
        this.card = card;
        this.maker = maker;
    }

    SimCardPresenter<?> sim() {
        if (sim == null) {
            sim = maker.get();
        }
        return sim;
    }

    /** Takes back what the clicker has played. What the teacher set by hand before that is kept until then. */
    void rewind() {
        sim = played ? null : sim;
        played = false;
    }

    /** Plays the card's opening, as if for the first time. */
    void open() {
        rewind();
        played = true;
        sim().unlock();
        sim().playOpening();
    }

    /** For a slide that speaks of a run which the room may have skipped. */
    void openIfUnseen() {
        if (sim().isLocked() || !sim().experiment().isStarted()) {
            open();
        }
    }

    SlideStep opening(Supplier<SlideContent> content) {
        String button = card.opening().label();
        String verb = card.spec().isPlayed() ? "Play" : card.spec().verb();
        return new SlideStep(button.isEmpty() ? verb : pressing(card.opening()), this::open, content);
    }

    /** A step for each button that would show something that the opening has not. */
    List<SlideStep> otherButtons(Supplier<SlideContent> content) {
        List<Shortcut> others = new ArrayList<>(card.buttons());
        others.remove(card.opening());
        if (card.opening().label().isEmpty()) {
            others.removeIf(button -> button.isInForce(card.newExperiment()));
        }
        return pressing(others, content);
    }

    List<SlideStep> pressing(List<Shortcut> buttons, Supplier<SlideContent> content) {
        return buttons.stream()
                .map(button -> new SlideStep(pressing(button), () -> press(button), content))
                .toList();
    }

    /** Nobody is at the keys, so a button that only retunes a steered body is followed by the card's own input. */
    private void press(Shortcut button) {
        played = true;
        sim().time(playback -> playback.setPaused(false));
        sim().apply(button);
        if (card.spec().isPlayed() && button.input().edges().isEmpty()) {
            Script input = card.opening().input();
            sim().act(experiment -> experiment.launch(input, button.label()));
        }
    }

    private static String pressing(Shortcut button) {
        return "Press “%s”".formatted(button.label());
    }
}
