package hangtime.ui.shell;

import static java.util.Objects.requireNonNull;

import hangtime.course.Course;
import hangtime.study.Progress;
import hangtime.study.Review;
import hangtime.text.Numbers;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.ScreenContext;
import hangtime.ui.widgets.Scroller;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Arc;
import javafx.scene.shape.Circle;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The course's lessons by part, each with how much of it is done. */
final class Outline extends VBox {
    private final ScreenContext context;
    private final Map<Course.Listing, Row> rows = new LinkedHashMap<>();
    private final Label total = Widgets.label(" ", "aside");
    private final ProgressBar bar = new ProgressBar(0);
    private final Map<Course.Listing, Progress> progress = new HashMap<>();
    private @Nullable ScreenButtons places;
    private @Nullable ScrollPane scroll;
    private @Nullable Row current;

    /** Whether every lesson has been read, so that counting anything is quick. */
    private boolean allRead;

    /** The size at which the current lesson was last scrolled into view, or null if that is still to do. */
    private @Nullable Bounds revealedAt;

    Outline(ScreenContext context) {
        this.context = context;
    }

    void fill(ScreenButtons buttons, Lifetime lifetime) {
        places = buttons;
        bar.setMaxWidth(Double.MAX_VALUE);
        bar.setAccessibleText("Progress through the course");
        VBox list = Styles.classed(new VBox(), "lessons");
        list.getChildren()
                .add(Styles.classed(
                        new VBox(Widgets.label(context.course().title(), "course-title"), bar, total), "course"));
        String part = "";
        for (Course.Listing listing : context.course().listings()) {
            if (!listing.part().equals(part)) {
                part = listing.part();
                list.getChildren().add(Widgets.label(part.toUpperCase(Locale.ROOT), "kicker"));
            }
            Row row = new Row(listing, rows.size() + 1);
            Widgets.actsAsButton(row, () -> context.navigator().openLesson(listing, ""));
            lifetime.watch(context.look(), look -> row.resizeRing(look.em()));
            rows.put(listing, row);
            list.getChildren().add(row);
        }
        scroll = new ScrollPane(list);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        VBox.setVgrow(scroll, Priority.ALWAYS);
        getStyleClass().add("outline");
        getChildren().addAll(scroll, buttons);
    }

    void focus(Course.Listing lesson) {
        applyCss();
        revealCurrent();
        requireNonNull(rows.get(lesson)).requestFocus();
    }

    void select(Course.@Nullable Listing lesson) {
        current = rows.get(lesson);
        rows.forEach((listing, row) -> Styles.mark(row, "current", listing.equals(lesson)));
        revealCurrent();
    }

    /** A row has no position until it is laid out, and a new size of window or text moves it. */
    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        if (scroll != null && current != null && !getLayoutBounds().equals(revealedAt)) {
            revealedAt = getLayoutBounds();
            scroll.layout();
            Scroller.reveal(scroll, current);
        }
    }

    private void revealCurrent() {
        revealedAt = null;
        requestLayout();
    }

    /** Reads every lesson to its last block on another thread, and then shows how much of each is done. */
    void countAll() {
        ForkJoinPool.commonPool().execute(() -> {
            context.course()
                    .listings()
                    .forEach(listing -> context.course().lesson(listing).blocks());
            Platform.runLater(() -> {
                allRead = true;
                context.course().listings().forEach(this::count);
                countWaiting();
            });
        });
    }

    /** Catches up with new work, done in this lesson or in a review. */
    void recount(Course.Listing listing) {
        count(listing);
        countWaiting();
    }

    private void countWaiting() {
        if (allRead) {
            requireNonNull(places)
                    .showWaiting(
                            Review.queue(context.course(), context.notebook()).size());
        }
    }

    private void count(Course.Listing listing) {
        Progress counted = Progress.of(context.course().lesson(listing), context.notebook());
        if (counted.equals(progress.put(listing, counted))) {
            return;
        }
        requireNonNull(rows.get(listing)).show(counted);
        int done = progress.values().stream().mapToInt(Progress::done).sum();
        int all = progress.values().stream().mapToInt(Progress::total).sum();
        bar.setProgress(all == 0 ? 0 : (double) done / all);
        total.setText(all == 0 ? " " : done + " of " + Numbers.counted(all, "task") + " done");
    }

    /** A lesson's title, beside its number in a ring that fills. */
    private static final class Row extends HBox {
        private final String title;
        private final Label number;
        private final Label count = Widgets.label(" ", "aside");
        private final Circle track = Styles.classed(new Circle(), "track");
        private final Arc filled = Styles.classed(new Arc(0, 0, 0, 0, 90, 0), "filled");

        Row(Course.Listing listing, int position) {
            title = listing.title();
            number = Styles.classed(new Label(String.valueOf(position)), "number");
            StackPane ring = new StackPane(new Group(track, filled), number);
            ring.setMinWidth(USE_PREF_SIZE);
            getStyleClass().add("lesson-row");
            getChildren().addAll(ring, Widgets.growing(new VBox(Widgets.label(title, "name"), count)));
            setId("outline-" + listing.id());
            setAccessibleRole(AccessibleRole.BUTTON);
            setAccessibleText(title);
        }

        void resizeRing(double em) {
            track.setRadius(em * 0.85);
            filled.setRadiusX(em * 0.85);
            filled.setRadiusY(em * 0.85);
        }

        void show(Progress shown) {
            filled.setLength(shown.total() == 0 ? 0 : -360.0 * shown.done() / shown.total());
            number.setGraphic(shown.isComplete() ? new FontIcon(Feather.CHECK) : null);
            number.setContentDisplay(shown.isComplete() ? ContentDisplay.GRAPHIC_ONLY : ContentDisplay.TEXT_ONLY);
            count.setText(shown.total() == 0 ? "Reading" : shown.done() + " of " + shown.total() + " done");
            setAccessibleText(title + ", " + count.getText());
        }
    }
}
