package hangtime.ui.classroom;

import hangtime.classroom.report.ClassReport;
import hangtime.classroom.report.Score;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Students by lessons, with a row for each who is missing. Any column sorts. */
final class StudentTable {
    /** The row is absent for a student who has not handed in. */
    private record Line(String name, Optional<ClassReport.Row> row) {
        boolean hasNote() {
            return row.filter(present -> !present.student().doubts().isEmpty()).isPresent();
        }
    }

    private StudentTable() {}

    static Node of(ClassReport report, double em) {
        TableView<Line> table = Styles.classed(new TableView<>(), "students");
        table.setAccessibleText("Students by lessons");
        table.setPlaceholder(Widgets.label("No hand-ins were found. Skipped files says what was there."));
        report.rows().forEach(row -> table.getItems().add(new Line(row.student().name(), Optional.of(row))));
        report.register().missing().forEach(name -> table.getItems().add(new Line(name, Optional.empty())));
        TableColumn<Line, String> names = new TableColumn<>("Student");
        names.setCellValueFactory(cell -> new SimpleStringProperty(
                cell.getValue().name() + (cell.getValue().hasNote() ? "\n(see note)" : "")));
        names.setPrefWidth(12 * em);
        names.setReorderable(false);
        table.getColumns().add(names);
        table.getColumns().add(column("All that was set", ClassReport.Row::total, "Not handed in", em));
        for (int i = 0; i < report.lessons().size(); i++) {
            int lesson = i;
            table.getColumns()
                    .add(column(
                            report.lessons().get(i).title(), row -> row.scores().get(lesson), "", em));
        }
        VBox.setVgrow(table, Priority.ALWAYS);
        Label unlisted = Widgets.message("problem");
        if (!report.register().unlisted().isEmpty()) {
            unlisted.setText("Not on the class list: "
                    + String.join(", ", report.register().unlisted()));
        }
        String notes = table.getItems().stream().anyMatch(Line::hasNote) ? " Notes are under Journals and code." : "";
        return Styles.classed(
                new VBox(table, unlisted, Widgets.label(ClassReport.LEGEND + notes, "aside")), "report-table", "stack");
    }

    private static TableColumn<Line, Optional<Score>> column(
            String title, Function<ClassReport.Row, Score> score, String absent, double em) {
        TableColumn<Line, Optional<Score>> column = new TableColumn<>();
        column.setGraphic(Widgets.label(title));
        column.setPrefWidth(10.5 * em);
        column.setReorderable(false);
        column.setCellValueFactory(
                cell -> new SimpleObjectProperty<>(cell.getValue().row().map(score)));
        column.setComparator(
                Comparator.comparingDouble(cell -> cell.map(Score::first).orElse(-1.0)));
        column.setCellFactory(any -> new TableCell<>() {
            @Override
            protected void updateItem(Optional<Score> item, boolean empty) {
                super.updateItem(item, empty);
                setText(
                        empty
                                ? ""
                                : item.map(one -> one.tried() + " of " + one.tasks() + " tried\n" + one.marks())
                                        .orElse(absent));
                Styles.mark(
                        this,
                        "behind",
                        !empty
                                && item.filter(one -> one.tried() > 0 || one.tasks() == 0)
                                        .isEmpty());
            }
        });
        return column;
    }
}
