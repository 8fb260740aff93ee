package hangtime.ui.studio;

import hangtime.engine.Lane;
import hangtime.engine.Script;
import hangtime.engine.Settings;
import hangtime.sims.jumper.controller.JumperState;
import hangtime.studio.search.Route;
import hangtime.studio.search.Suggestion;
import hangtime.study.SimCardPresenter;
import hangtime.study.scene.SceneLayer;
import hangtime.study.studio.StudioPresenter;
import hangtime.study.studio.TryPresenter;
import hangtime.ui.sim.SimView;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.ScreenContext;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;

/** Where the level is tried: a card with the jump's arc, the search's shading and the instruments. */
final class Playfield extends ScrollPane {
    /** What runs that are saved from here are filed under in the journal. */
    private static final String CHAPTER = "My game";

    private static final String REPLAY = "Replay";

    private final StudioPresenter studio;
    private final TryPresenter trying;
    private final Searcher searcher;
    private final ScreenContext context;
    private final List<Node> tools;
    private final SceneLayer onlooker;
    private final Consumer<SimCardPresenter<JumperState>> onFrame;
    private final Lifetime cardLifetime = new Lifetime();
    private SimView<JumperState> view;
    /** The {@code tools} go first in the card's bar, and the {@code onlooker} sees each drawing of its scene. */
    Playfield(
            StudioPresenter studio,
            Searcher searcher,
            List<Node> tools,
            SceneLayer onlooker,
            Consumer<SimCardPresenter<JumperState>> onFrame,
            ScreenContext context,
            Lifetime lifetime) {
        this.studio = studio;
        trying = new TryPresenter(studio);
        this.searcher = searcher;
        this.tools = tools;
        this.onlooker = onlooker;
        this.onFrame = onFrame;
        this.context = context;
        getStyleClass().add("playfield");
        setFitToWidth(true);
        setFitToHeight(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        showCard(Lane.SINGLE);
        studio.onChangeOf(trying::cardKind, changed -> showCard(Lane.SINGLE));
        studio.onChangeOf(studio::settings, changed -> trying.showDesign(card()));
        studio.onChangeOf(trying::arcHeight, changed -> trying.showDesign(card()));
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
        return !trying.take().edges().isEmpty();
    }

    /** Puts another design beside this one, on the same keys, or takes it away again if there is none. */
    void compareWith(Optional<Lane> other) {
        showCard(other.map(lane -> List.of(new Lane("Yours", List.of()), lane)).orElse(Lane.SINGLE));
        replay();
    }

    void watch(Route route) {
        play(studio.settings(), route.input(), TryPresenter.ROUTE);
    }

    /** Plays a suggestion's route with its change. The card goes back to the game's own jump with the next key or run. */
    void preview(Suggestion suggestion) {
        play(
                suggestion.applyTo(studio.settings()),
                suggestion.route().input(),
                "With %s".formatted(suggestion.words()));
    }

    /** Starts the scene again, and leaves the keyboard where it is. */
    void restart() {
        trying.play(card(), studio.settings(), Script.EMPTY, "");
        setVvalue(0);
    }

    void replay() {
        play(studio.settings(), trying.take(), REPLAY);
    }

    private void showCard(List<Lane> lanes) {
        cardLifetime.end();
        view = new SimView<>(trying.present(lanes, context.study()), CHAPTER, context, cardLifetime);
        SimCardPresenter<JumperState> card = view.presenter();
        view.addLayer(new ArcHandles(studio, trying, card));
        view.addLayer(new ReachShading(studio, searcher, this::watch));
        view.addLayer(new ReachShading.Crosses(studio, searcher));
        view.addLayer(onlooker);
        view.addTools(tools);
        setContent(view);
        trying.follow(card);
        card.onFrame(() -> onFrame.accept(card));
        cardLifetime.add(searcher.onChange(card::changed));
    }

    private void play(Settings settings, Script input, String name) {
        trying.play(card(), settings, input, name);
        setVvalue(0);
        focusScene();
    }
}
