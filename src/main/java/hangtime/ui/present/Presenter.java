package hangtime.ui.present;

import hangtime.course.Course;
import hangtime.course.Lesson;
import hangtime.journal.Notebook;
import hangtime.journal.SaveState;
import hangtime.ui.glossary.GlossaryScreen;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.Look;
import hangtime.ui.widgets.ScreenContext;
import hangtime.ui.widgets.Scroller;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import hangtime.ui.widgets.WindowIcon;
import java.time.Clock;
import java.util.List;
import java.util.Objects;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.kordamp.ikonli.feather.Feather;

/** The full-screen window that shows a lesson to a room. */
public final class Presenter implements ScreenContext.Navigator {
    private final Stage stage = new Stage();
    private final ObjectProperty<Look> look;
    private final ScreenContext context;
    private final Lifetime pageLifetime = new Lifetime();
    private final Scroller scroller = new Scroller();
    private final Label section = Widgets.growing(Styles.classed(new Label(), "section"));
    private final Label position = Styles.classed(new Label(), "aside");
    private final Label help = Widgets.growing(Styles.classed(new Label(), "aside"));
    private final Button reveal = Widgets.button("Reveal", Feather.EYE, this::reveal, "main", "small");
    private final Lifetime glossaryLifetime = new Lifetime();
    private final BorderPane root;
    private Course.Listing lesson;
    private Deck deck;
    private int page;
    private Deck.Shown shown = new Deck.Shown(new Region(), null, null);

    /** Gets ready to present a lesson from the slide that holds one of its blocks. */
    public Presenter(ScreenContext own, Course.Listing lesson, int block) {
        this.lesson = lesson;
        look = new SimpleObjectProperty<>(own.look().getValue());
        Notebook scratch = Notebook.scratch(Clock.systemUTC());
        context = new ScreenContext(
                own.course(),
                () -> scratch,
                look,
                new SimpleObjectProperty<>(SaveState.SAVED),
                own.pulse(),
                own.lab(),
                this,
                own.browser(),
                true);
        deck = new Deck(context, own.course().lesson(lesson));
        section.setMaxWidth(Double.MAX_VALUE);
        help.setMaxWidth(Double.MAX_VALUE);
        root = Styles.classed(
                new BorderPane(scroller, Styles.classed(new HBox(section), "slide-head"), null, footer(), null),
                "shell",
                "presenter");
        Scene scene = new Scene(root);
        look.subscribe(now -> Styles.apply(scene, now));
        scene.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        stage.setScene(scene);
        root.layoutBoundsProperty()
                .subscribe(() -> Platform.runLater(() -> fitText(scene.getWidth(), scene.getHeight())));
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.setFullScreenExitHint("");
        WindowIcon.putOn(stage);
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> {
            glossaryLifetime.end();
            pageLifetime.end();
        });
        page = pageOf(block);
    }

    public Stage stage() {
        return stage;
    }

    public void showOn(Screen screen) {
        Rectangle2D bounds = screen.getBounds();
        // A window goes full screen on the display that it is on.
        stage.setX(bounds.getMinX());
        stage.setY(bounds.getMinY());
        stage.setWidth(bounds.getWidth());
        stage.setHeight(bounds.getHeight());
        fitText(bounds.getWidth(), bounds.getHeight());
        stage.setFullScreen(true);
        go(page);
        stage.show();
    }

    @Override
    public void openLesson(Course.Listing target, String anchor) {
        Lesson read = context.course().lesson(target);
        lesson = target;
        deck = new Deck(context, read);
        go(anchor.isEmpty() ? 0 : pageOf(read.indexOf(anchor) + 1));
    }

    /** The glossary takes the slide's place, and the slide waits as it was. */
    @Override
    public void openGlossary(String anchor) {
        glossaryLifetime.end();
        GlossaryScreen glossary = new GlossaryScreen(context, anchor, glossaryLifetime);
        Node head = root.getTop();
        Node foot = root.getBottom();
        Button back = Widgets.button("Back to the slide (Esc)", Feather.ARROW_LEFT, glossaryLifetime::end, "quiet");
        root.setTop(null);
        root.setCenter(glossary);
        root.setBottom(Styles.classed(new HBox(back), "slide-foot"));
        glossary.focus();
        glossaryLifetime.add(() -> {
            root.setTop(head);
            root.setCenter(scroller);
            root.setBottom(foot);
            scroller.requestFocus();
        });
    }

    /** About 14 lines of 66 letters fill the window, whatever its size. */
    private void fitText(double width, double height) {
        look.set(look.get().withZoom(Math.max(0.8, Math.min(height / 470, width / 630))));
    }

    private int pageOf(int block) {
        List<Deck.Page> pages = deck.pages();
        int last = (int) pages.stream().filter(any -> any.block() <= block).count() - 1;
        return last < 0
                ? 0
                : pages.stream()
                        .map(Deck.Page::block)
                        .toList()
                        .indexOf(pages.get(last).block());
    }

    private Node footer() {
        HBox footer = new HBox(
                Widgets.iconButton("Previous slide (Page Up)", Feather.CHEVRON_LEFT, () -> step(-1)),
                position,
                Widgets.iconButton("Next slide (Page Down)", Feather.CHEVRON_RIGHT, () -> step(1)),
                help,
                reveal,
                Widgets.iconButton("Stop presenting (Esc)", Feather.X, stage::close));
        footer.getChildren().stream()
                .filter(child -> !child.equals(help))
                .forEach(child -> ((Region) child).setMinWidth(Region.USE_PREF_SIZE));
        return Styles.classed(footer, "slide-foot");
    }

    private void go(int wanted) {
        page = wanted;
        glossaryLifetime.end();
        pageLifetime.end();
        shown = deck.show(page, pageLifetime);
        ((Region) shown.node()).setMinWidth(0);
        scroller.blocks().setAll(shown.node());
        scroller.goTo(0);
        section.setText(deck.pages().get(page).section());
        position.setText((page + 1) + " / " + deck.pages().size());
        help.setText(shown.poll() == null ? lesson.title() : "Number keys count hands, and Shift takes one back");
        reveal.setVisible(shown.reveal() != null);
        stage.setTitle(lesson.title() + " – Hangtime");
        stage.getScene().getRoot().applyCss();
        Objects.requireNonNullElse(shown.node().lookup(".scene"), scroller).requestFocus();
    }

    private void reveal() {
        Runnable action = shown.reveal();
        if (action != null && reveal.isVisible()) {
            scroller.requestFocus();
            reveal.setVisible(false);
            action.run();
            if (shown.node() instanceof VBox card && card.getChildren().size() > 1) {
                Scroller.bringIntoView(card.getChildren().get(card.getChildren().size() - 1));
            }
        }
    }

    /** A clicker has only two keys, so going forward reveals what is hidden and scrolls to what is left before it turns the page. */
    private void forward() {
        if (reveal.isVisible()) {
            reveal();
        } else if (!scroller.scrollOn(look.get().em() * 4)) {
            step(1);
        }
    }

    private void step(int direction) {
        if (page + direction >= 0 && page + direction < deck.pages().size()) {
            go(page + direction);
            return;
        }
        context.course().neighbour(lesson.id(), direction).ifPresent(next -> {
            openLesson(next, "");
            go(direction > 0 ? 0 : deck.pages().size() - 1);
        });
    }

    private void pressed(KeyEvent event) {
        if (root.getCenter() instanceof GlossaryScreen) {
            if (event.getCode() == KeyCode.ESCAPE) {
                glossaryLifetime.end();
                event.consume();
            }
            return;
        }
        Poll poll = shown.poll();
        int number = Widgets.digitOf(event.getCode());
        switch (event.getCode()) {
            case PAGE_DOWN -> forward();
            case PAGE_UP -> step(-1);
            case ESCAPE -> stage.close();
            default -> {
                if (poll == null || number < 1) {
                    return;
                }
                poll.count(number - 1, event.isShiftDown() ? -1 : 1);
            }
        }
        event.consume();
    }
}
