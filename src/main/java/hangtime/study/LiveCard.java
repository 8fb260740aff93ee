package hangtime.study;

import hangtime.course.sim.Shortcut;
import hangtime.course.sim.SimCard;
import hangtime.engine.Control;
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

    /** What is pressed for a steered body when its card and its button have nothing to press. */
    private Script standIn = Script.EMPTY;

    LiveCard(SimCard<?> card, Supplier<SimCardPresenter<?>> maker) {
        this.card = card;
        this.maker = maker;
    }

    /** What shows a card with nobody at the keys: its opening or else, if it is a game, a jump or a walk. */
    static Script demonstration(SimCard<?> card) {
        Script own = card.opening().input();
        String press = card.pad().contains(Control.JUMP)
                ? "0.2:+jump 1.2:-jump"
                : card.pad().contains(Control.RIGHT) ? "0:+right 1:-right" : "";
        return own.edges().isEmpty() && !press.isEmpty() ? Script.parse(press, card.pad()) : own;
    }

    /** For a card that is there to be played. A task's runs just as its author set it. */
    LiveCard demonstrated() {
        standIn = demonstration(card);
        return this;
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
        playFor(card.opening());
    }

    /** For words about the opening, which the room may have skipped, or gone past to the button that they ask for. */
    void readyFor(List<Shortcut> buttons) {
        boolean past = buttons.stream()
                .limit(1)
                .anyMatch(next -> !next.equals(card.opening()) && next.isInForce(sim().experiment()));
        if (sim().isLocked() || !sim().experiment().isStarted() || (past && played)) {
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

    private void press(Shortcut button) {
        played = true;
        sim().time(playback -> playback.setPaused(false));
        sim().apply(button);
        playFor(button);
    }

    /** Nobody is at the keys, so a button that only retunes a steered body is followed by some input. */
    private void playFor(Shortcut button) {
        if (card.spec().isPlayed() && button.input().edges().isEmpty()) {
            Script input = standIn.edges().isEmpty() ? card.opening().input() : standIn;
            sim().act(experiment -> experiment.launch(input, button.label()));
        }
    }

    private static String pressing(Shortcut button) {
        return "Press “%s”".formatted(button.label());
    }
}
