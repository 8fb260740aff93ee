package hangtime.ui.classroom;

import hangtime.classroom.classlist.ListReading;
import hangtime.ui.widgets.Widgets;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** Shows how a class list was read, with a tick for each column of names and for each student. */
final class ClassListEditor extends BorderPane {
    private final ListView<Integer> rows = new ListView<>();
    private final Consumer<ListReading> corrected;
    private ListReading reading;

    ClassListEditor(ListReading first, Consumer<ListReading> corrected) {
        this.corrected = corrected;
        reading = first;
        FlowPane columns = Widgets.row();
        for (int column : first.columnsToOffer()) {
            CheckBox tick = new CheckBox(first.titleOf(column));
            tick.setMnemonicParsing(false);
            tick.setSelected(first.columns().contains(column));
            tick.setOnAction(event -> {
                correct(reading.withColumn(column, tick.isSelected()));
                listRows();
            });
            columns.getChildren().add(tick);
        }
        VBox head = Widgets.stack(Widgets.label("Which of these are students?", "strong"));
        if (columns.getChildren().size() > 1) {
            head.getChildren().addAll(0, List.of(Widgets.label("Which columns hold the names?", "strong"), columns));
        }
        rows.setCellFactory(list -> new RowCell());
        rows.setPlaceholder(Widgets.label("Tick a column above.", "aside"));
        rows.setAccessibleText("The rows of the class list");
        listRows();
        getStyleClass().add("class-list");
        setTop(head);
        setCenter(rows);
    }

    private void listRows() {
        rows.getItems().setAll(reading.namedRows());
        rows.refresh();
    }

    private void correct(ListReading next) {
        reading = next;
        corrected.accept(next);
    }

    private final class RowCell extends ListCell<Integer> {
        private final CheckBox tick = new CheckBox();

        RowCell() {
            tick.setMnemonicParsing(false);
            tick.setOnAction(event -> correct(reading.withRow(getItem(), tick.isSelected())));
        }

        @Override
        protected void updateItem(Integer row, boolean empty) {
            super.updateItem(row, empty);
            setGraphic(empty ? null : tick);
            if (!empty) {
                tick.setText(reading.nameIn(row));
                tick.setSelected(!reading.leftOut().contains(row));
            }
        }
    }
}
