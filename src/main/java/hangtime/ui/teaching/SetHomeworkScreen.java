package hangtime.ui.teaching;

import hangtime.classroom.homework.Homework;
import hangtime.classroom.homework.HomeworkFile;
import hangtime.classroom.homework.HomeworkForm;
import hangtime.classroom.homework.Worth;
import hangtime.course.Course;
import hangtime.course.Lesson;
import hangtime.io.WholeFile;
import hangtime.text.BadInputException;
import hangtime.ui.widgets.Background;
import hangtime.ui.widgets.Bound;
import hangtime.ui.widgets.FileDialogs;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.OutcomeLine;
import hangtime.ui.widgets.ScreenReader;
import hangtime.ui.widgets.Scroller;
import hangtime.ui.widgets.Sections;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.TextAreas;
import hangtime.ui.widgets.Widgets;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.DatePicker;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Chooses what to set, and saves it as one file for the class. */
public final class SetHomeworkScreen extends BorderPane {
    private final HomeworkForm form;
    private final Course course;
    private final DatePicker due = new DatePicker();
    private final OutcomeLine outcome = new OutcomeLine();
    private final BiConsumer<Homework, Path> saved;

    /** {@code saved} is told once the file has been written. */
    public SetHomeworkScreen(Course course, HomeworkForm form, Lifetime lifetime, BiConsumer<Homework, Path> saved) {
        this.course = course;
        this.form = form;
        this.saved = saved;
        lifetime.add(form.laterListeners()::run);
        VBox lessons = Styles.classed(new VBox(), "choices");
        course.listings().forEach(lesson -> lessons.getChildren().add(row(lesson)));
        lessons.getChildren()
                .add(tick("A game, made in My game", form::asksForAGame, () -> form.askForAGame(!form.asksForAGame())));
        Scroller page = new Scroller();
        page.blocks()
                .addAll(Sections.titled("Set homework", Widgets.label(Worth.SUMMARY, "aside")), Sections.slot(lessons));
        getStyleClass().add("set-homework");
        setCenter(page);
        setRight(details());
    }

    private Node row(Course.Listing lesson) {
        CheckBox whole = tick(lesson.title(), () -> form.has(lesson), () -> form.toggle(lesson));
        form.watch(() -> form.hasPartOf(lesson), whole::setIndeterminate);
        VBox tasks = Styles.classed(new VBox(), "tasks");
        Styles.show(tasks, false);
        ToggleButton unfold =
                Widgets.named(Widgets.toggle("Tasks", "quiet"), "Choose single tasks of %s".formatted(lesson.title()));
        unfold.selectedProperty().subscribe((before, open) -> {
            Lesson read = course.lesson(lesson);
            if (tasks.getChildren().isEmpty()) {
                read.tasks()
                        .forEach(task -> tasks.getChildren()
                                .add(tick(
                                        HomeworkForm.describe(read, task),
                                        () -> form.has(lesson, task),
                                        () -> form.toggle(lesson, task))));
            }
            unfold.setGraphic(new FontIcon(open ? Feather.CHEVRON_DOWN : Feather.CHEVRON_RIGHT));
            Styles.show(tasks, open);
        });
        unfold.setGraphic(new FontIcon(Feather.CHEVRON_RIGHT));
        whole.setMaxWidth(Double.MAX_VALUE);
        return new VBox(Widgets.line(Widgets.growing(whole), Widgets.unsqueezed(unfold)), tasks);
    }

    private CheckBox tick(String words, Supplier<Boolean> ticked, Runnable toggle) {
        CheckBox box = new CheckBox(words);
        box.setMnemonicParsing(false);
        box.setMinWidth(0);
        box.setWrapText(true);
        box.setMinHeight(USE_PREF_SIZE);
        box.setOnAction(event -> {
            toggle.run();
            box.setSelected(ticked.get());
        });
        form.watch(ticked, box::setSelected);
        return box;
    }

    private Node details() {
        TextField title = new TextField(form.title());
        ScreenReader.name(title, "Title");
        title.textProperty().subscribe(form::setTitle);
        form.watch(form::suggestedTitle, title::setPromptText);

        // The picker would drop a date that it cannot read, so the form reads what is typed.
        due.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable LocalDate day) {
                return day == null ? due.getEditor().getText() : day.toString();
            }

            @Override
            public @Nullable LocalDate fromString(String typed) {
                return takeDate() ? form.due().orElse(null) : null;
            }
        });
        due.setValue(form.due().orElse(null));
        due.valueProperty()
                .subscribe(
                        (before, day) -> Optional.ofNullable(day).ifPresent(picked -> form.setDue(picked.toString())));
        due.setPromptText("year-month-day, or none");
        ScreenReader.name(due, "Due date");
        due.setMaxWidth(Double.MAX_VALUE);

        TextArea note = new TextArea(form.note());
        ScreenReader.name(note, "Note to the class");
        note.setWrapText(true);
        note.setPrefRowCount(3);
        note.textProperty().subscribe(form::setNote);
        TextAreas.tabMovesOn(note);

        CheckBox best = tick(
                "Count each question’s best answer, and not its first",
                form::countsBestAnswer,
                () -> form.countBestAnswer(!form.countsBestAnswer()));

        VBox fields = Widgets.stack(
                field("Title", title),
                field("Due date", due),
                Bound.message(form, () -> form.dueWarning(LocalDate.now(ZoneId.systemDefault())), "problem"),
                field("Note to the class", note),
                best,
                Bound.message(form, form::summary),
                Widgets.button("Save the homework file…", Feather.SAVE, this::save, "main"),
                outcome);
        ScrollPane pane = Styles.classed(new ScrollPane(Styles.classed(fields, "details")), "drawer", "right");
        pane.setFitToWidth(true);
        return pane;
    }

    private static Node field(String name, Node input) {
        return Styles.classed(new VBox(Widgets.label(name, "strong"), input), "field");
    }

    private boolean takeDate() {
        try {
            form.setDue(due.getEditor().getText());
            outcome.say("");
            return true;
        } catch (BadInputException refused) {
            outcome.refuse(refused.reason());
            return false;
        }
    }

    private void save() {
        if (takeDate()) {
            outcome.of(() -> {
                Homework homework = form.homework();
                Background.run(() -> HomeworkFile.of(homework, course), this::write, outcome::refuse);
                return "Checking the course…";
            });
        }
    }

    private void write(HomeworkFile file) {
        outcome.say("");
        if (getScene() != null) {
            byte[] bytes = HomeworkFile.FORMAT.bytes(file);
            FileDialogs.fileToSave(getScene().getWindow(), "Save the homework", file.fileName())
                    .ifPresent(path -> {
                        WholeFile.save(path, bytes);
                        saved.accept(file.homework(), path);
                    });
        }
    }
}
