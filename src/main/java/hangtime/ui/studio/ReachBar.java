package hangtime.ui.studio;

import hangtime.levels.TileLevel;
import hangtime.studio.search.Reach;
import hangtime.studio.search.Route;
import hangtime.study.studio.StudioPresenter;
import hangtime.text.Numbers;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** One line on how the search stands, with a way to stop it and a way to watch what it found. */
final class ReachBar extends HBox {
    private final Label verdict = Widgets.filling(Widgets.label("", Feather.SEARCH, "verdict"));
    private final ProgressBar progress = new ProgressBar(0);
    private final Button watch;
    private final Button cancel;
    private final Button again;

    ReachBar(StudioPresenter studio, Searcher searcher, Consumer<Route> player) {
        Runnable play = () -> searcher.reach().flatMap(Reach::towardGoal).ifPresent(player);
        watch = Widgets.button("", Feather.PLAY, play, "small", "watch");
        cancel = Widgets.button("Cancel", searcher::cancel, "small", "quiet");
        again = Widgets.button("Search again", searcher::restart, "small", "quiet");
        progress.setAccessibleText("The share of the platforms that the search has reached");
        Stream.of(watch, cancel, again, progress).forEach(Widgets::unsqueezed);
        getStyleClass().addAll("line", "reach-bar");
        getChildren().addAll(verdict, progress, cancel, again, watch);
        Runnable refresh = () -> {
            Styles.show(this, studio.level() instanceof TileLevel);
            show(searcher.reach().orElse(null));
        };
        searcher.onChange(refresh);
        refresh.run();
    }

    private void show(@Nullable Reach reach) {
        boolean searching = reach == null || reach.status() == Reach.Status.SEARCHING;
        boolean found = reach != null && reach.reachedGoal();
        boolean missed =
                reach != null && !searching && !found && reach.towardGoal().isPresent();
        verdict.setText(
                reach == null
                        ? "Searching…"
                        : aboutTheGoal(reach) + " It reached " + reach.platformsReached() + " of "
                                + Numbers.counted(reach.platforms(), "platform") + (searching ? " so far." : "."));
        verdict.setGraphic(new FontIcon(found ? Feather.CHECK_CIRCLE : missed ? Feather.X_CIRCLE : Feather.SEARCH));
        progress.setProgress(reach == null ? 0 : (double) reach.platformsReached() / Math.max(1, reach.platforms()));
        watch.setText(found ? "Watch the route" : "Watch the nearest miss");
        Styles.mark(this, "good", found);
        Styles.mark(this, "bad", missed);
        Styles.show(watch, found || missed);
        Styles.show(progress, searching);
        Styles.show(cancel, searching);
        Styles.show(again, reach != null && reach.status() == Reach.Status.CANCELLED);
    }

    /** The search cannot prove that there is no way, so it says only that it found none. */
    private static String aboutTheGoal(Reach reach) {
        if (reach.reachedGoal()) {
            return "The search found a way to the goal.";
        }
        return switch (reach.status()) {
            case SEARCHING -> "Searching.";
            case CANCELLED -> "The search was cancelled.";
            case GAVE_UP -> "The level is too large, and the search stopped.";
            case FINISHED ->
                reach.towardGoal().isEmpty()
                        ? "This level has no goal to search for."
                        : "The search found no way to the goal, and came within "
                                + Numbers.rounded(Math.ceil(reach.gap()), 0) + " px.";
        };
    }
}
