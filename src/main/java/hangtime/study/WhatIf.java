package hangtime.study;

import hangtime.course.sim.Replay;
import hangtime.course.sim.SimCard;
import hangtime.engine.Parameter;
import hangtime.engine.Recording;
import hangtime.engine.Script;
import hangtime.game.Game;
import hangtime.sims.Simulator;
import hangtime.sims.jumper.JumperPainter;
import hangtime.sims.jumper.JumperSpec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A simulator that a teacher turns to from a slide. It is a copy, so the slide's own card waits as it was. */
public record WhatIf(String title, SimCardPresenter<?> sim) {
    private static final int MAIN_CONTROLS = 4;

    /** A card as it is now set, with its own buttons. */
    static WhatIf of(String title, SimCardPresenter<?> shown, StudyContext context) {
        SimCardPresenter<?> sim =
                context.present(shown.card().bare(shown.experiment().settings()));
        Replay replay = shown.replay();
        sim.setScale(replay.scale());
        sim.card().offered().forEach(any -> sim.show(any, replay.instruments().contains(any)));
        sim.setGuides(shown.isLocked() ? List.of() : shown.picture().guides());
        return new WhatIf(title, sim);
    }

    static WhatIf of(Simulator<?> simulator, StudyContext context) {
        SimCard<?> card = SimCard.complete(simulator);
        return new WhatIf(card.title(), context.present(card.bare(card.settings())));
    }

    static WhatIf of(Game game, StudyContext context) {
        SimCard<?> card = SimCard.complete(new Simulator<>(JumperSpec.SPEC, new JumperPainter()));
        return new WhatIf(
                game.name(),
                context.present(card.bare(game.settingsIn(game.stages().get(0)))));
    }

    static WhatIf of(String name, Replay setup, StudyContext context) {
        Recording recording = setup.recording();
        return new WhatIf(name, context.present(setup.card().bare(recording.latest())));
    }

    /** The few controls that are always in view: the simulator's first ones, with gravity among them. */
    public List<Parameter<?>> mainControls() {
        List<Parameter<?>> all = sim.card().spec().parameters();
        List<Parameter<?>> main = all.stream()
                .sorted(Comparator.comparing(parameter -> !parameter.name().equals("gravity")))
                .limit(MAIN_CONTROLS)
                .toList();
        return all.stream().filter(main::contains).toList();
    }

    public List<Parameter<?>> otherControls() {
        List<Parameter<?>> others = new ArrayList<>(sim.card().spec().parameters());
        others.removeAll(mainControls());
        return others;
    }

    /** Runs it as it is set: a steered body gets the input that it had last, or else its card's. */
    void play() {
        sim.act(experiment -> {
            Script last = experiment.playback().lead().script();
            experiment.playback().setPaused(false);
            experiment.launch(last.edges().isEmpty() ? LiveCard.demonstration(sim.card()) : last);
        });
    }
}
