package hangtime.ui.sim;

import hangtime.course.sim.Replay;
import hangtime.course.sim.SimBlock;
import hangtime.course.sim.SimCard;
import hangtime.draw.Description;
import hangtime.draw.Guide;
import hangtime.draw.Instrument;
import hangtime.draw.Picture;
import hangtime.engine.Experiment;
import hangtime.engine.Motion;
import hangtime.engine.Playback;
import hangtime.engine.Readout;
import hangtime.engine.Script;
import hangtime.text.BadInputException;
import hangtime.text.Scale;
import hangtime.ui.widgets.Look;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;

/** One card's experiment and how it is being viewed. Every part of the card reads it, and changes it, through here. */
public final class Bench<S extends Motion> {
    private final SimCard<S> card;
    private final Experiment<S> experiment;
    private final ObservableValue<Look> look;
    private final List<Runnable> changeListeners = new CopyOnWriteArrayList<>();
    private final List<Runnable> frameListeners = new CopyOnWriteArrayList<>();
    private Set<Instrument> instruments;
    private List<Readout<S>> plots;
    private Scale scale;
    private List<Guide> guides = List.of();
    private boolean locked;
    private String whyLocked = "This runs once the prediction is in.";

    Bench(SimCard<S> card, ObservableValue<Look> look) {
        this.card = card;
        this.look = look;
        experiment = card.newExperiment();
        instruments = card.instruments();
        plots = card.plots();
        scale = card.scale();
    }

    public SimCard<S> card() {
        return card;
    }

    public Experiment<S> experiment() {
        return experiment;
    }

    public Picture<S> picture() {
        return new Picture<>(
                experiment,
                scale,
                instruments,
                guides,
                card.mystery(),
                look.getValue().reducedMotion());
    }

    /** Runs a listener now, and after everything that the student does. */
    public void onChange(Runnable listener) {
        changeListeners.add(listener);
        listener.run();
    }

    /** Runs a listener with each frame that is drawn, which follows every change as well as every move. */
    public void onFrame(Runnable listener) {
        frameListeners.add(listener);
    }

    public void act(Consumer<Experiment<S>> action) {
        action.accept(experiment);
        changed();
    }

    public void setGuides(List<Guide> shown) {
        guides = shown;
        changed();
    }

    /** A locked card cannot be run, so that a prediction comes first. */
    public void setLocked(boolean isLocked) {
        locked = isLocked;
        changed();
    }

    /** Locks it for some other reason, which the card shows. */
    public void lock(String why) {
        whyLocked = why;
        setLocked(true);
    }

    String whyLocked() {
        return whyLocked;
    }

    public boolean isLocked() {
        return locked;
    }

    /** Plays whatever shows this card's point, at once and from the start. */
    public void playOpening() {
        act(running -> {
            running.change(card.opening().assignments());
            running.playback().setPaused(false);
            running.launch(card.opening().input(), card.opening().label());
        });
    }

    public void show(Instrument instrument, boolean shown) {
        instruments = Arrays.stream(Instrument.values())
                .filter(any -> any == instrument ? shown : instruments.contains(any))
                .collect(Collectors.toUnmodifiableSet());
        changed();
    }

    boolean shows(Instrument instrument) {
        return instruments.contains(instrument) && !locked;
    }

    List<Readout<S>> plots() {
        return plots;
    }

    void setPlots(List<Readout<S>> chosen) {
        plots = List.copyOf(chosen);
        changed();
    }

    void setScale(Scale chosen) {
        scale = chosen;
        changed();
    }

    String description() {
        return Description.of(picture(), card.simulator().painter());
    }

    /** Puts this setup on the clipboard as a {@code sim} block, and returns a sentence on how that went. */
    public String copyAsBlock() {
        try {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, SimBlock.of(replay(), plots)));
            return "Copied as a sim block. Paste it into a lesson.";
        } catch (BadInputException refused) {
            return refused.reason();
        }
    }

    Replay replay() {
        return new Replay(experiment.recording(), instruments, scale);
    }

    /** What the main button does: a throw is made again, and a steered body goes back to its start. */
    void restart() {
        act(running -> {
            if (card.spec().isPlayed()) {
                running.clearTrails();
            }
            running.launch(Script.EMPTY);
        });
    }

    void time(Consumer<Playback<S>> action) {
        act(running -> action.accept(running.playback()));
    }

    void togglePause() {
        time(playback -> playback.setPaused(!playback.isPaused()));
    }

    void seekTime(double seconds) {
        time(playback ->
                playback.seek(Math.round(seconds * playback.lead().model().rate())));
    }

    void advance(long elapsedNanos) {
        experiment.advance(elapsedNanos);
        frameListeners.forEach(Runnable::run);
    }

    /** Tells every part of the card to look again, and so draws a new frame. */
    public void changed() {
        changeListeners.forEach(Runnable::run);
    }
}
