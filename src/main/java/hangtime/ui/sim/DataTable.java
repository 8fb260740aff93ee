package hangtime.ui.sim;

import hangtime.draw.Instrument;
import hangtime.engine.Motion;
import hangtime.engine.Readout;
import hangtime.engine.Runner;
import hangtime.engine.Sample;
import hangtime.engine.Trace;
import hangtime.study.SimCardPresenter;
import hangtime.text.Numbers;
import hangtime.text.Scale;
import hangtime.ui.widgets.Styles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The run as rows of numbers. Choosing a row goes to its step. */
final class DataTable<S extends Motion> extends VBox {
    /** A table that changed in every frame could not be read. */
    private static final int FRAMES_BETWEEN_UPDATES = 20;

    private record Row<S extends Motion>(String body, Sample<S> sample) {}

    private final SimCardPresenter<S> presenter;
    private final TableView<Row<S>> table = new TableView<>();
    private final CheckBox everyStep = Styles.classed(new CheckBox("Every step, rather than every 0.1 s"), "aside");
    private @Nullable Scale scale;
    private List<Readout<S>> readouts = List.of();
    private List<Object> shown = List.of();
    private int frames;

    DataTable(SimCardPresenter<S> presenter) {
        this.presenter = presenter;
        getStyleClass().addAll("panel", "data");
        getChildren().addAll(everyStep, table);
        table.setAccessibleText("The run's numbers");
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        table.getSelectionModel().selectedItemProperty().subscribe((before, row) -> {
            if (row != null) {
                presenter.seekTime(row.sample().time());
            }
        });
        everyStep.setOnAction(event -> refresh());
        presenter.onFrame(() -> {
            if (presenter.shows(Instrument.TABLE)
                    && (!presenter.experiment().isMoving() || ++frames % FRAMES_BETWEEN_UPDATES == 0)) {
                refresh();
            }
        });
        refresh();
    }

    private void refresh() {
        if (scale != presenter.picture().scale() || !readouts.equals(presenter.readouts())) {
            readouts = presenter.readouts();
            scale = presenter.picture().scale();
            addColumns(scale);
        }
        Trace<S> lead = presenter.experiment().playback().lead().trace();
        List<Object> showing = List.of(lead.at(lead.lastStep()), everyStep.isSelected());
        if (showing.equals(shown)) {
            return;
        }
        shown = showing;
        List<Row<S>> rows = new ArrayList<>();
        for (Runner<S> runner : presenter.experiment().runners()) {
            Trace<S> trace = runner.run().trace();
            long every = everyStep.isSelected()
                    ? 1
                    : Math.max(1, Math.round(runner.run().model().rate() / 10.0));
            trace.stream()
                    .filter(sample -> sample.step() % every == 0 || sample.step() == trace.lastStep())
                    .forEach(sample -> rows.add(new Row<>(runner.label(), sample)));
        }
        rows.sort(Comparator.comparingDouble(row -> row.sample().time()));
        table.getSelectionModel().clearSelection();
        table.getItems().setAll(rows);
    }

    private void addColumns(Scale shownIn) {
        table.getColumns().clear();
        if (presenter.experiment().runners().size() > 1) {
            addColumn("Body", Row::body);
        }
        addColumn("t (s)", row -> Numbers.steady(row.sample().time(), 3));
        for (Readout<S> readout : readouts) {
            String unit = readout.unit().symbol(shownIn);
            addColumn(
                    readout.label() + (unit.isEmpty() ? "" : " (" + unit + ")"),
                    row -> readout.unit().digits(readout.read(row.sample().state()), shownIn, unit.isEmpty() ? 0 : 1));
        }
    }

    private void addColumn(String heading, Function<Row<S>, String> text) {
        TableColumn<Row<S>, String> column = new TableColumn<>(heading);
        column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(text.apply(cell.getValue())));
        column.setSortable(false);
        column.setReorderable(false);
        table.getColumns().add(column);
    }
}
