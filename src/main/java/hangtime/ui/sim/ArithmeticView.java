package hangtime.ui.sim;

import static java.util.stream.Collectors.joining;

import hangtime.draw.Instrument;
import hangtime.engine.Explainer;
import hangtime.engine.Motion;
import hangtime.engine.Run;
import hangtime.engine.Runner;
import hangtime.engine.Working;
import hangtime.study.SimCardPresenter;
import hangtime.text.Scale;
import hangtime.ui.widgets.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The sums of the step on show, for each body. */
final class ArithmeticView<S extends Motion> extends VBox {
    /** There is always room for this many lines, so that the page does not jump about while a body moves. */
    private static final int ROWS = 4;

    private final SimCardPresenter<S> presenter;
    private final List<Label> headings = new ArrayList<>();
    private final List<Label> sums = new ArrayList<>();

    ArithmeticView(SimCardPresenter<S> presenter) {
        this.presenter = presenter;
        getStyleClass().addAll("panel", "arithmetic");
        for (int lane = 0; lane < presenter.experiment().runners().size(); lane++) {
            headings.add(Widgets.plain("", "aside"));
            sums.add(Widgets.plain("", "mono"));
            getChildren().addAll(headings.get(lane), sums.get(lane));
        }
        presenter.onFrame(this::refresh);
        refresh();
    }

    private void refresh() {
        List<Runner<S>> runners = presenter.experiment().runners();
        for (int lane = 0; lane < runners.size() && presenter.shows(Instrument.ARITHMETIC); lane++) {
            Run<S> run = runners.get(lane).run();
            String name =
                    runners.get(lane).label().isEmpty() ? "" : runners.get(lane).label() + ": ";
            Scale scale = presenter.picture().scale();
            Explainer<S> explainer = presenter.card().spec().explainer();
            List<Working.Line> lines = run.now().step() == run.before().step()
                    ? List.of()
                    : explainer.working(run.before(), run.now(), scale).lines();
            String step = lines.isEmpty()
                    ? "Take a step to see its arithmetic."
                    : (scale == Scale.METRES ? "Step %d, in metres and seconds" : "Step %d, in pixels and seconds")
                            .formatted(run.now().step());
            headings.get(lane).setText(name + step);
            sums.get(lane).setText(inColumns(lines));
        }
    }

    private static String inColumns(List<Working.Line> lines) {
        int width = lines.stream().mapToInt(line -> line.what().length()).max().orElse(0) + 2;
        Stream<String> rows = lines.stream()
                .map(line -> line.what() + " ".repeat(width - line.what().length()) + line.sum());
        return Stream.concat(rows, Stream.generate(() -> " "))
                .limit(Math.max(ROWS, lines.size()))
                .collect(joining("\n"));
    }
}
