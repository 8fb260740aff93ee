package hangtime.ui.sim;

import hangtime.course.sim.SimCard;
import hangtime.draw.Picture;
import hangtime.engine.Experiment;
import hangtime.engine.Motion;
import hangtime.engine.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** One card's experiment and how it is being viewed. Every part of the card reads it, and changes it, through here. */
public final class Bench<S extends Motion> {
    private final SimCard<S> card;
    private final Experiment<S> experiment;
    private final List<Runnable> listeners = new ArrayList<>();

    Bench(SimCard<S> card) {
        this.card = card;
        this.experiment = card.newExperiment();
    }

    public SimCard<S> card() {
        return card;
    }

    public Experiment<S> experiment() {
        return experiment;
    }

    public Picture<S> picture() {
        return new Picture<>(experiment, card.scale(), card.instruments());
    }

    /** Runs a listener now, and after everything that the student does. */
    void onChange(Runnable listener) {
        listeners.add(listener);
        listener.run();
    }

    public void act(Consumer<Experiment<S>> action) {
        action.accept(experiment);
        listeners.forEach(Runnable::run);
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
}
