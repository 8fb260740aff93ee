package hangtime.ui.authoring;

import hangtime.classroom.gift.GiftImport;
import hangtime.classroom.gift.LessonFile;
import hangtime.course.files.Problem;
import hangtime.engine.BadInputException;
import hangtime.engine.Failures;
import hangtime.engine.Numbers;
import hangtime.ui.widgets.Choosing;
import hangtime.ui.widgets.Widgets;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** Imports a GIFT file as a lesson beside it, opens that, and lists by line what could not be carried over. */
public final class GiftDialog {
    private static final int MOST_LISTED = 500;

    private final Dialog<ButtonType> dialog = new Dialog<>();
    private final Label status = Widgets.label("A large bank takes a few seconds.");
    private final VBox content = new VBox(12, status);

    private record Saved(GiftImport lesson, Path file) {}

    private GiftDialog(Window owner) {
        status.setMinHeight(Region.USE_PREF_SIZE);
        content.setPrefWidth(640);
        dialog.initOwner(owner);
        dialog.setTitle("Hangtime");
        dialog.setResizable(true);
        dialog.setHeaderText("Importing the questions…");
        dialog.getDialogPane().setContent(content);
        dialog.getDialogPane().getButtonTypes().setAll(ButtonType.CLOSE);
    }

    /** Asks for a bank and imports it. {@code open} is given the lesson's file. */
    public static void choose(Window owner, Consumer<Path> open) {
        Choosing.file(owner, "Import GIFT questions", "*.gift", "*.txt").ifPresent(bank -> show(owner, bank, open));
    }

    public static void show(Window owner, Path bank, Consumer<Path> open) {
        GiftDialog view = new GiftDialog(owner);
        view.dialog.show();
        var unused = CompletableFuture.supplyAsync(() -> importAndSave(bank))
                .whenCompleteAsync(
                        (saved, failure) -> {
                            if (failure == null) {
                                view.describe(saved);
                                open.accept(saved.file());
                            } else {
                                view.dialog.setHeaderText("Nothing was imported");
                                view.status.setText(
                                        failure.getCause() instanceof BadInputException bad
                                                ? bad.reason()
                                                : Failures.describe(failure));
                            }
                            view.showOutcome();
                        },
                        Platform::runLater);
    }

    private static Saved importAndSave(Path bank) {
        GiftImport lesson = GiftImport.of(bank);
        return new Saved(lesson, LessonFile.saveBeside(bank, lesson));
    }

    private void describe(Saved saved) {
        List<Problem> problems = saved.lesson().problems();
        dialog.setHeaderText("Imported " + Numbers.counted(saved.lesson().questions(), "question"));
        status.setText("The lesson is saved as " + saved.file() + ".\n\n"
                + (problems.isEmpty()
                        ? "Everything was carried over."
                        : "These lines of the GIFT file were changed or left out:"));
        if (!problems.isEmpty()) {
            // A text area, so that the list can be copied and kept beside the bank while it is mended.
            TextArea list = new TextArea(listed(problems));
            list.setEditable(false);
            list.setWrapText(true);
            list.setPrefRowCount(9);
            list.setAccessibleText("What was changed or left out");
            VBox.setVgrow(list, Priority.ALWAYS);
            content.getChildren().add(list);
        }
    }

    /** Errors come first, so that a lost question is not buried among lost colours. */
    private static String listed(List<Problem> problems) {
        String more = problems.size() > MOST_LISTED ? "\nAnd " + (problems.size() - MOST_LISTED) + " more." : "";
        return problems.stream()
                .sorted(Comparator.comparing(Problem::severity))
                .limit(MOST_LISTED)
                .map(problem -> "Line " + problem.line() + ": " + problem.message())
                .collect(Collectors.joining("\n", "", more));
    }

    /** Shows the dialog afresh, which fits it to its text and brings it back if it was closed during the wait. */
    private void showOutcome() {
        dialog.close();
        dialog.setWidth(Double.NaN);
        dialog.setHeight(Double.NaN);
        dialog.show();
    }
}
