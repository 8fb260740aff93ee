package hangtime.ui.code;

import static java.util.stream.Collectors.joining;

import hangtime.course.task.Exercise;
import hangtime.engine.Settings;
import hangtime.io.Failures;
import hangtime.journal.Attempt;
import hangtime.journal.Chapter;
import hangtime.journal.Drafts;
import hangtime.journal.Place;
import hangtime.lab.ProjectExport;
import hangtime.text.Numbers;
import hangtime.text.Scale;
import hangtime.ui.sim.Bench;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.SaveStatus;
import hangtime.ui.widgets.ScreenContext;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.io.File;
import java.io.IOException;
import java.time.ZoneId;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.DirectoryChooser;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** An exercise's editor under the constants that it is given. Every edit goes straight to the notebook. */
public final class Workbench extends VBox {
    private static final int VERSIONS_LISTED = 20;

    private final Exercise exercise;
    private final Place place;
    private final ScreenContext context;
    private final Bench<?> bench;
    private final CodeEditor editor;
    private final Label origin = Widgets.growing(Styles.classed(new Label(), "file"));
    private final Label outcome = Widgets.message("aside", "outcome");
    private final MenuButton versions =
            Styles.classed(new MenuButton("Earlier versions", new FontIcon(Feather.CLOCK)), "quiet", "small");
    private final Button project = Widgets.button("Save as a project…", Feather.DOWNLOAD, this::saveProject, "small");
    private boolean showingStarter;

    public Workbench(Exercise exercise, Place place, ScreenContext context, Lifetime lifetime, Bench<?> bench) {
        this.exercise = exercise;
        this.place = place;
        this.context = context;
        this.bench = bench;
        editor = new CodeEditor(drafts().code(place).orElseGet(this::starter), context.look(), lifetime);
        SaveStatus status =
                new SaveStatus(context, lifetime, () -> drafts().code(place).isEmpty());
        editor.onEdit(code -> {
            drafts().write(place, showingStarter ? "" : code);
            status.edited();
            refresh();
        });
        Label constants = Widgets.message("constants");
        bench.onChange(() -> constants.setText(constants()));
        versions.setOnShowing(event -> listVersions());
        versions.setAccessibleText(versions.getText());
        origin.setMaxWidth(Double.MAX_VALUE);
        Button reset = Widgets.button("Reset", Feather.ROTATE_CCW, this::reset, "quiet", "small", "reset-code");
        Stream.of(project, versions, reset).forEach(button -> button.setMinWidth(USE_PREF_SIZE));
        getStyleClass().addAll("code-block", "workbench");
        setMinWidth(0);
        getChildren()
                .addAll(
                        Styles.classed(new HBox(origin, status, project, versions, reset), "code-bar"),
                        outcome,
                        constants,
                        editor);
        refresh();
    }

    public CodeEditor editor() {
        return editor;
    }

    /** What the student begins with: their own answer to the exercise before, if this continues one that they passed. */
    public String starter() {
        return ownLastStep().orElse(exercise.starter());
    }

    /** Whether all that it has to show is our answer to the step before, which the student has yet to solve. */
    public boolean givesAwayTheStepBefore() {
        return exercise.startsFromASolution()
                && ownLastStep().isEmpty()
                && drafts().code(place).isEmpty();
    }

    /** Shows a newer starter, unless the student has begun to write. */
    public void refreshStarter() {
        if (drafts().code(place).isEmpty()) {
            showStarter();
        }
        refresh();
        if (drafts().code(place).isPresent()) {
            outcome.setText("Reset now starts this step from the code that you have just passed.");
        }
    }

    public void offerProject(boolean solved) {
        Styles.show(project, solved && !exercise.project().isEmpty());
    }

    private Optional<String> ownLastStep() {
        return exercise.continues().isEmpty()
                ? Optional.empty()
                : context.notebook().attempts(new Place(place.lesson(), exercise.continues())).stream()
                        .filter(Attempt::correct)
                        .map(Attempt::answer)
                        .reduce((earlier, later) -> later);
    }

    private void reset() {
        boolean written = drafts().code(place).isPresent();
        drafts().seal(place);
        showStarter();
        outcome.setText(written ? "Your code is kept under Earlier versions." : "");
    }

    private void showStarter() {
        showingStarter = true;
        editor.replace(starter());
        showingStarter = false;
    }

    private void refresh() {
        outcome.setText("");
        origin.setText(
                exercise.continues().isEmpty() || drafts().code(place).isPresent()
                        ? "Your code"
                        : ownLastStep().isPresent()
                                ? "Your code, from the step before"
                                : "Our code, until you pass the step before");
        Styles.show(versions, !drafts().earlier(place).isEmpty());
        if (versions.getItems().isEmpty()) {
            listVersions();
        }
    }

    private void listVersions() {
        versions.getItems()
                .setAll(drafts().earlier(place).stream()
                        .limit(VERSIONS_LISTED)
                        .map(draft -> Widgets.item(
                                Chapter.date(draft.updated(), ZoneId.systemDefault()) + " · "
                                        + Numbers.counted(draft.code().lines().count(), "line"),
                                () -> {
                                    drafts().seal(place);
                                    editor.replace(draft.code());
                                }))
                        .toList());
    }

    private String constants() {
        Settings settings = bench.experiment().settings();
        return exercise.given().stream()
                .map(given -> given.javaName() + "\u00a0=\u00a0"
                        + settings.show(given.quantity(), Scale.PIXELS)
                                .replace(' ', '\u00a0')
                                .replace("/", "\u2060/\u2060"))
                .collect(joining(",  ", exercise.given().isEmpty() ? "" : "Given:  ", ""));
    }

    private void saveProject() {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle("Choose where the " + exercise.project() + " folder goes");
        File parent = chooser.showDialog(getScene().getWindow());
        try {
            if (parent != null) {
                outcome.setText(
                        "Saved in " + ProjectExport.of(exercise, editor.code()).writeInto(parent.toPath())
                                + ". Its README says how to run it.");
            }
        } catch (IOException failure) {
            outcome.setText("The project was not saved: " + Failures.describe(failure));
        }
    }

    private Drafts drafts() {
        return context.notebook().drafts();
    }
}
