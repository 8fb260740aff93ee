package hangtime.ui.studio;

import hangtime.course.sim.SimCard;
import hangtime.draw.Guide;
import hangtime.engine.Lane;
import hangtime.engine.Point;
import hangtime.engine.Script;
import hangtime.engine.Settings;
import hangtime.sims.Simulator;
import hangtime.sims.jumper.JumperPainter;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.JumperState;
import hangtime.studio.search.Route;
import hangtime.study.SimCardPresenter;
import hangtime.study.studio.StudioPresenter;
import hangtime.text.Scale;
import hangtime.ui.sim.SimView;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.ScreenContext;
import hangtime.ui.widgets.Scroller;
import java.util.List;
import java.util.Set;

/** The studio's card: the design in its level, with its arc, the search's shading and the controls. */
final class Playfield {
    private static final String ROUTE = "Route";
    private static final String REPLAY = "Replay";

    private final SimView<JumperState> view;
    private final SimCardPresenter<JumperState> presenter;
    private final StudioPresenter studio;
    private final ArcHandles handles;

    /** The latest input that the student played, and the last that was played for them. */
    private Script take;

    private Script launched = Script.EMPTY;

    Playfield(
            StudioPresenter studio,
            Searcher searcher,
            List<Lane> lanes,
            Script take,
            String chapter,
            ScreenContext context,
            Lifetime lifetime) {
        this.studio = studio;
        this.take = take;
        view = new SimView<>(card(studio.settings(), lanes), chapter, context, lifetime);
        presenter = view.presenter();
        handles = new ArcHandles(studio, presenter);
        view.addLayer(handles);
        view.addLayer(new ReachShading(studio, searcher, this::watch));
        view.setControls(new TuningTabs(view));
        showDesign();
        presenter.onChange(() -> {
            studio.change(presenter.experiment().settings());
            Script played = presenter.experiment().playback().lead().script();
            if (!played.edges().isEmpty() && !played.equals(launched)) {
                this.take = played;
            }
        });
        presenter.onFrame(() -> {
            if (presenter.experiment().isMoving()) {
                searcher.giveWay();
            }
        });
        lifetime.add(searcher.onChange(presenter::changed));
    }

    SimView<JumperState> view() {
        return view;
    }

    Script take() {
        return take;
    }

    Point position() {
        return presenter.experiment().position(presenter.experiment().runners().get(0));
    }

    void showDesign() {
        presenter.experiment().changeTo(studio.settings());
        // With a hold, the arc is higher than the design that the camera would leave room for.
        double top = studio.level().start().height() + handles.arc().apex().height();
        presenter.setGuides(List.of(new Guide(Guide.Shape.ROOM, 0, Math.max(top * 1.15, 220), "")));
    }

    void watch(Route route) {
        play(route.input(), ROUTE);
    }

    void replay() {
        play(take, REPLAY);
    }

    private void play(Script input, String name) {
        launched = input;
        presenter.act(experiment -> {
            experiment.clearTrails();
            experiment.playback().setPaused(false);
            experiment.launch(input, name);
        });
        Scroller.bringIntoView(view.lookup(".scene"));
        view.focusScene();
    }

    private static SimCard<JumperState> card(Settings settings, List<Lane> lanes) {
        return SimCard.complete(new Simulator<>(JumperSpec.SPEC, new JumperPainter()), lanes, Set.of(), Scale.PIXELS)
                .bare(settings);
    }
}
