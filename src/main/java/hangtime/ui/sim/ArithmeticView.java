package hangtime.ui.sim;

import static java.util.stream.Collectors.joining;

import hangtime.draw.Instrument;
import hangtime.engine.Motion;
import hangtime.engine.Run;
import hangtime.engine.Runner;
import hangtime.engine.Working;
import hangtime.ui.widgets.Styles;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The sums of the step on show, for each body. */
final class ArithmeticView<S extends Motion> extends VBox {
    /** There is always room for this many lines, so that the page does not jump about while a body moves. */
    private static final int ROWS = 4;

    private final Bench<S> bench;

    ArithmeticView(Bench<S> bench) {
        this.bench = bench;
        getStyleClass().addAll("panel", "arithmetic");
        bench.experiment()
                .runners()
                .forEach(runner -> getChildren().addAll(new Label(), Styles.classed(new Label(), "mono")));
        getChildren().stream()
                .filter(label -> !label.getStyleClass().contains("mono"))
                .forEach(label -> label.getStyleClass().add("aside"));
        bench.onFrame(this::refresh);
        refresh();
    }

    private void refresh() {
        List<Runner<S>> runners = bench.experiment().runners();
        for (int lane = 0; lane < runners.size() && bench.shows(Instrument.ARITHMETIC); lane++) {
            Run<S> run = runners.get(lane).run();
            String name =
                    runners.get(lane).label().isEmpty() ? "" : runners.get(lane).label() + ": ";
            List<Working.Line> lines = run.now().step() == run.before().step()
                    ? List.of()
                    : bench.card()
                            .spec()
                            .explainer()
                            .working(run.before(), run.now())
                            .lines();
            int width =
                    lines.stream().mapToInt(line -> line.what().length()).max().orElse(0) + 2;
            ((Label) getChildren().get(2 * lane))
                    .setText(name
                            + (lines.isEmpty()
                                    ? "Take a step to see its arithmetic."
                                    : "Step " + run.now().step() + ", in pixels and seconds"));
            ((Label) getChildren().get(2 * lane + 1))
                    .setText(Stream.concat(
                                    lines.stream()
                                            .map(line -> line.what()
                                                    + " "
                                                            .repeat(width
                                                                    - line.what()
                                                                            .length())
                                                    + line.sum()),
                                    Stream.generate(() -> " "))
                            .limit(Math.max(ROWS, lines.size()))
                            .collect(joining("\n")));
        }
    }
}
