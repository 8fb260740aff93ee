package hangtime.ui.studio;

import hangtime.studio.search.PlayTester;
import hangtime.studio.search.Route;
import hangtime.studio.search.Suggestion;
import hangtime.studio.search.Verdict;
import hangtime.text.Names;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The play tester's verdict in two lines, with ways to watch what it found, and any notes that put it in doubt. */
final class ReachBar extends VBox {
    private final PlayTester tester;
    private final Consumer<Suggestion> preview;
    private final Runnable play;
    private final FontIcon icon = new FontIcon();
    private final Label finding = Widgets.label("", "finding");
    private final Label detail = Widgets.label("", "detail");
    private final Label doubts = Widgets.label("");
    private final ScrollPane doubtsPane = Styles.classed(new ScrollPane(doubts), "doubts");
    private final MenuButton changes = Styles.classed(new MenuButton("Show me"), "small", "changes");
    private final HBox smallPrint;
    private final Button watch;
    private final Button cancel;
    private final Button again;
    private final Button forget;
    private List<Suggestion> offered = List.of();

    ReachBar(Searcher searcher, Consumer<Route> player, Consumer<Suggestion> preview) {
        this.preview = preview;
        tester = searcher.tester();
        play = () -> tester.verdict().flatMap(Verdict::route).ifPresent(player);
        watch = Widgets.button("", Feather.PLAY, play, "small", "watch");
        cancel = Widgets.button("Stop searching", tester::cancel, "small", "quiet");
        again = Widgets.button("Search again", tester::restart, "small", "quiet");
        forget = Widgets.button("Clear notes", tester::forgetDoubts, "small", "quiet");
        Stream.of(watch, cancel, again, changes, forget).forEach(Widgets::unsqueezed);
        VBox words = Widgets.growing(Styles.classed(new VBox(finding, detail), "sentences"));
        HBox verdict = Widgets.line(icon, words, cancel, again, changes, watch);
        finding.setTooltip(
                new Tooltip("The search plays your level by itself, trying keys to see what can be reached.\n"
                        + "If it misses something, blue dashes show where it stood."));
        // Under the bar there is no room, and the menu would open over its own button.
        changes.setPopupSide(Side.TOP);
        doubtsPane.setFitToWidth(true);
        smallPrint = Widgets.line(Widgets.growing(doubtsPane), forget);
        getStyleClass().add("reach-bar");
        getChildren().addAll(verdict, smallPrint);
        Runnable refresh = () -> {
            Optional<Verdict> now = tester.verdict();
            Styles.show(this, now.isPresent());
            now.ifPresent(this::show);
        };
        searcher.onChange(refresh);
        refresh.run();
    }

    private void show(Verdict verdict) {
        finding.setText(verdict.finding());
        detail.setText(verdict.detail());
        doubts.setText(String.join("\n", verdict.smallPrint()));
        watch.setText(verdict.routeLabel());
        icon.setIconCode(
                switch (verdict.tone()) {
                    case UNKNOWN -> Feather.SEARCH;
                    case GOOD -> Feather.CHECK_CIRCLE;
                    case BAD -> Feather.X_CIRCLE;
                    case DOUBTFUL -> Feather.ALERT_TRIANGLE;
                });
        Stream.of(Verdict.Tone.values()).forEach(tone -> Styles.mark(this, Names.of(tone), tone == verdict.tone()));
        Styles.show(smallPrint, !verdict.smallPrint().isEmpty());
        Styles.show(forget, tester.canForgetDoubts());
        // With a menu, the nearest miss is in that, which leaves room for the words.
        Styles.show(watch, verdict.route().isPresent() && verdict.suggestions().isEmpty());
        Styles.show(changes, !verdict.suggestions().isEmpty());
        Styles.show(cancel, verdict.progress() == Verdict.Progress.WORKING);
        Styles.show(again, verdict.progress() == Verdict.Progress.CANCELLED);
        if (!verdict.suggestions().equals(offered)) {
            offered = verdict.suggestions();
            changes.getItems().setAll(Widgets.item(verdict.routeLabel(), play));
            offered.stream().flatMap(this::itemsFor).forEach(changes.getItems()::add);
        }
    }

    private Stream<MenuItem> itemsFor(Suggestion suggestion) {
        return Stream.of(
                new SeparatorMenuItem(),
                Widgets.item("Watch it with %s".formatted(suggestion.words()), () -> preview.accept(suggestion)),
                Widgets.item("Give my game %s".formatted(suggestion.words()), () -> tester.take(suggestion)));
    }
}
