package hangtime.ui.lesson;

import hangtime.course.quiz.MatchKey;
import hangtime.text.BadInputException;
import hangtime.ui.prose.Prose;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A matching question's prompts, each with a drop-down list of the matches. */
final class MatchField implements AnswerField {
    private record Row(MatchKey.Pair pair, HBox box, ComboBox<String> list) {}

    private final MatchKey key;
    private final VBox column = Styles.classed(new VBox(), "choices");
    private final List<Row> rows = new ArrayList<>();

    MatchField(MatchKey key, Prose prose, Runnable changed) {
        this.key = key;
        ObservableList<String> options = FXCollections.observableArrayList(key.options());
        for (MatchKey.Pair pair : key.pairs()) {
            ComboBox<String> list = new ComboBox<>(options);
            list.setPromptText("Choose…");
            list.setAccessibleText("The match for " + prose.words(pair.text()));
            list.setCellFactory(view -> wrappingCell(list));
            list.setMinWidth(Region.USE_PREF_SIZE);
            HBox box = Styles.classed(new HBox(Widgets.growing(prose.markdown(pair.text())), list), "choice", "pair");
            list.valueProperty().subscribe((before, match) -> {
                List.of("wrong", "right").forEach(mark -> Styles.mark(box, mark, false));
                list.setAccessibleHelp(null);
                Widgets.named(list, match == null ? "" : match)
                        .setAccessibleText("The match for " + prose.words(pair.text()));
                changed.run();
            });
            rows.add(new Row(pair, box, list));
            column.getChildren().add(box);
        }
    }
    /** A match may be a whole sentence, which the open list shows in full. */
    private static ListCell<String> wrappingCell(ComboBox<String> list) {
        ListCell<String> cell = new ListCell<>();
        cell.itemProperty().subscribe(cell::setText);
        cell.setWrapText(true);
        cell.prefWidthProperty().bind(list.widthProperty().subtract(20));
        return cell;
    }

    @Override
    public Node node() {
        return column;
    }

    @Override
    public String answer() {
        if (rows.stream().anyMatch(row -> row.list().getValue() == null)) {
            throw new BadInputException("Choose a match for each.");
        }
        return MatchKey.answer(rows.stream()
                .collect(Collectors.toMap(
                        row -> row.pair().id(), row -> row.list().getValue())));
    }

    @Override
    public void showMarked(String answer, boolean correct) {
        fill(answer, correct);
        for (Row row : rows) {
            boolean right = row.pair().match().equals(row.list().getValue());
            Styles.mark(row.box(), "right", right);
            Styles.mark(row.box(), "wrong", !right);
            row.list().setAccessibleHelp(right ? "Right" : "Wrong");
        }
    }

    @Override
    public void lock(String answer) {
        fill(answer, true);
    }

    private void fill(String answer, boolean locked) {
        Map<String, String> matches = key.matchesIn(answer);
        for (Row row : rows) {
            String match = matches.get(row.pair().id());
            row.list().setValue(row.list().getItems().contains(match) ? match : null);
            row.list().setDisable(locked);
        }
    }

    @Override
    public void focus() {
        rows.get(0).list().requestFocus();
    }
}
