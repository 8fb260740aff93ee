package hangtime.ui.present;

import hangtime.course.Course;
import hangtime.journal.SaveState;
import hangtime.study.SlideContent;
import hangtime.study.SlidesPresenter;
import hangtime.ui.glossary.GlossaryScreen;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.Look;
import hangtime.ui.widgets.ScreenContext;
import hangtime.ui.widgets.Scripts;
import hangtime.ui.widgets.Scroller;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import hangtime.ui.widgets.WindowIcon;
import java.util.Objects;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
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
public final class SlideWindow implements ScreenContext.Navigator {
    private final Stage stage = new Stage();
    private final ObjectProperty<Look> look;
    private final ScreenContext context;
    private final Lifetime pageLifetime = new Lifetime();
    private final Scroller scroller = new Scroller();
    private final Label section = Widgets.filling(Widgets.plain("", "section"));
    private final Label position = Widgets.plain("", "aside");
    private final Label help = Widgets.filling(Widgets.plain("", "aside"));
    private final Button reveal = Widgets.button("Reveal", Feather.EYE, this::reveal, "main", "small");
    private final Lifetime glossaryLifetime = new Lifetime();
    private final BorderPane root;
    private final SlidesPresenter slides;
    private VBox slide = new VBox();
    private BooleanProperty revealed = new SimpleBooleanProperty();

    /** Gets ready to present a lesson from the slide that holds one of its blocks. */
    public SlideWindow(ScreenContext own, Course.Listing lesson, int block) {
        slides = new SlidesPresenter(own.study(), lesson, block);
        look = new SimpleObjectProperty<>(own.look().getValue());

        context = new ScreenContext(
                own.course(),
                slides.context().work(),
                look,
                new SimpleObjectProperty<>(SaveState.SAVED),
                own.pulse(),
                own.lab(),
                this,
                own.browser(),
                true);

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
        slides.watch(slides::content, this::show);
        slides.watch(slides::canReveal, reveal::setVisible);
        stage.show();
    }

    @Override
    public void openLesson(Course.Listing target, String anchor) {
        slides.openLesson(target, anchor);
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

    private Node footer() {
        HBox footer = new HBox(
                Widgets.iconButton("Previous slide (Page Up)", Feather.CHEVRON_LEFT, () -> slides.step(-1)),
                position,
                Widgets.iconButton("Next slide (Page Down)", Feather.CHEVRON_RIGHT, () -> slides.step(1)),
                help,
                reveal,
                Widgets.iconButton("Stop presenting (Esc)", Feather.X, stage::close));
        footer.getChildren().stream()
                .filter(child -> !child.equals(help))
                .forEach(child -> Widgets.unsqueezed((Region) child));
        return Styles.classed(footer, "slide-foot");
    }

    private void show(SlideContent content) {
        glossaryLifetime.end();
        pageLifetime.end();
        revealed = new SimpleBooleanProperty();
        slide = content.accept(new SlideView(slides, context, pageLifetime, revealed));
        slide.setMinWidth(0);
        scroller.blocks().setAll(slide);
        scroller.goTo(0);
        Scripts.show(section, slides.section());
        position.setText(slides.position());
        Scripts.show(
                help,
                slides.hands().isEmpty()
                        ? slides.lesson().title()
                        : "Number keys count hands, and Shift takes one back");
        stage.setTitle(slides.lesson().title() + " – Hangtime");
        stage.getScene().getRoot().applyCss();
        Objects.requireNonNullElse(slide.lookup(".scene"), scroller).requestFocus();
    }

    private void reveal() {
        scroller.requestFocus();
        slides.reveal();
        revealed.set(true);
        if (slide.getChildren().size() > 1) {
            Scroller.bringIntoView(slide.getChildren().get(slide.getChildren().size() - 1));
        }
    }

    /** A clicker has only two keys, so going forward reveals what is hidden and scrolls to what is left before it turns the page. */
    private void forward() {
        if (slides.canReveal()) {
            reveal();
        } else if (!scroller.scrollOn(look.get().em() * 4)) {
            slides.step(1);
        }
    }

    private void pressed(KeyEvent event) {
        if (root.getCenter() instanceof GlossaryScreen) {
            if (event.getCode() == KeyCode.ESCAPE) {
                glossaryLifetime.end();
                event.consume();
            }
            return;
        }

        int number = Widgets.digitOf(event.getCode());
        switch (event.getCode()) {
            case PAGE_DOWN -> forward();
            case PAGE_UP -> slides.step(-1);
            case ESCAPE -> stage.close();
            default -> {
                if (slides.hands().isEmpty() || number < 1) {
                    return;
                }
                slides.hands().orElseThrow().add(number - 1, event.isShiftDown() ? -1 : 1);
            }
        }
        event.consume();
    }
}
