package hangtime.ui.studio;

import hangtime.course.sim.SimCard;
import hangtime.draw.Guide;
import hangtime.engine.Lane;
import hangtime.engine.Script;
import hangtime.engine.Settings;
import hangtime.game.Game;
import hangtime.sims.Simulator;
import hangtime.sims.jumper.JumperPainter;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.JumperState;
import hangtime.studio.search.Route;
import hangtime.studio.search.Suggestion;
import hangtime.study.SimCardPresenter;
import hangtime.study.studio.StudioPresenter;
import hangtime.text.Scale;
import hangtime.ui.sim.SimView;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.ScreenContext;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;

/** Where the level is tried: a card with the jump's arc, the search's shading and the instruments. */
final class Playfield extends ScrollPane {
    /** What runs that are saved from here are filed under in the journal. */
    private static final String CHAPTER = "My game";

    private static final String ROUTE = "Route";
    private static final String REPLAY = "Replay";

    private final StudioPresenter studio;
    private final Searcher searcher;
    private final ScreenContext context;
    private final List<Node> tools;
    private final Consumer<SimCardPresenter<JumperState>> onFrame;
    private final Lifetime cardLifetime = new Lifetime();
    private SimView<JumperState> view;
    /** The latest input that the student played, and the last that was played for them. */
    private Script take = Script.EMPTY;

    private Script launched = Script.EMPTY;

    /** The {@code tools} go first in the card's bar. */
    Playfield(
            StudioPresenter studio,
            Searcher searcher,
            List<Node> tools,
            Consumer<SimCardPresenter<JumperState>> onFrame,
            ScreenContext context,
            Lifetime lifetime) {
        this.studio = studio;
        this.searcher = searcher;
        this.tools = tools;
        this.onFrame = onFrame;
        this.context = context;
        getStyleClass().add("playfield");
        setFitToWidth(true);
        setFitToHeight(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        showCard(Lane.SINGLE);
        studio.onChangeOf(
                () -> List.of(studio.game().id(), hasCode(), studio.code().isLoaded()),
                changed -> showCard(Lane.SINGLE));
        studio.onChangeOf(studio::settings, changed -> showDesign());
        studio.onChangeOf(this::arcHeight, changed -> showDesign());
        lifetime.add(cardLifetime::end);
    }

    /** The card is made afresh when its bodies change, so nothing else holds on to it. */
    SimCardPresenter<JumperState> card() {
        return view.presenter();
    }

    void focusScene() {
        view.focusScene();
    }

    boolean hasTake() {
        return !take.edges().isEmpty();
    }

    /** Puts another design beside this one, on the same keys, or takes it away again if there is none. */
    void compareWith(Optional<Lane> other) {
        showCard(other.map(lane -> List.of(new Lane("Yours", List.of()), lane)).orElse(Lane.SINGLE));
        replay();
    }

    void watch(Route route) {
        play(studio.settings(), route.input(), ROUTE);
    }

    /** Plays a suggestion's route with its change. The card goes back to the game's own jump with the next key or run. */
    void preview(Suggestion suggestion) {
        play(
                suggestion.applyTo(studio.settings()),
                suggestion.route().input(),
                "With %s".formatted(suggestion.words()));
    }

    void restart() {
        play(studio.settings(), Script.EMPTY, "");
    }

    void replay() {
        play(studio.settings(), take, REPLAY);
    }

    private void showCard(List<Lane> lanes) {
        cardLifetime.end();
        view = new SimView<>(present(cardFor(lanes)), CHAPTER, context, cardLifetime);
        SimCardPresenter<JumperState> card = view.presenter();
        view.addLayer(new ArcHandles(studio, card));
        view.addLayer(new ReachShading(studio, searcher, this::watch));
        view.addLayer(new ReachShading.Crosses(studio, searcher));
        view.addTools(tools);
        setContent(view);
        showDesign();
        card.onChange(() -> {
            Script played = card.experiment().playback().lead().script();
            if (!played.edges().isEmpty() && !played.equals(launched)) {
                take = played;
            }
            if (!played.equals(launched) && !card.experiment().settings().equals(studio.settings())) {
                showDesign();
            }
        });
        card.onFrame(() -> onFrame.accept(card));
        cardLifetime.add(searcher.onChange(card::changed));
    }

    private void showDesign() {
        card().experiment().changeTo(studio.settings());
        // With a hold, the arc is higher than the design that the camera would leave room for.
        double top = studio.level().start().height() + arcHeight();
        card().setGuides(List.of(new Guide(Guide.Shape.ROOM, 0, Math.max(top * 1.15, 220), "")));
    }

    private double arcHeight() {
        return studio.arc().map(arc -> arc.apex().height()).orElse(0.0);
    }

    private boolean hasCode() {
        return studio.game().controller() == Game.Controller.CODE;
    }

    private SimCardPresenter<JumperState> present(SimCard<JumperState> card) {
        return hasCode() && !studio.code().isLoaded()
                ? context.study().presentLocked(card, "Your code plays here once you have pressed Run.")
                : context.study().present(card);
    }

    private void play(Settings settings, Script input, String name) {
        launched = input;
        card().act(experiment -> {
            experiment.changeTo(settings);
            experiment.clearTrails();
            experiment.playback().setPaused(false);
            experiment.launch(input, name);
        });
        setVvalue(0);
        focusScene();
    }

    /** It has no presets' buttons, and so no key that would replace a tuned jump. */
    private SimCard<JumperState> cardFor(List<Lane> lanes) {
        Simulator<JumperState> simulator =
                hasCode() ? studio.code().simulator() : new Simulator<>(JumperSpec.SPEC, new JumperPainter());
        return SimCard.complete(simulator, lanes, Set.of(), Scale.PIXELS)
                .bare(studio.settings())
                .withoutButtons();
    }
}
