package hangtime.ui.present;

import hangtime.course.Block;
import hangtime.course.Course;
import hangtime.journal.Notebook;
import hangtime.journal.SaveState;
import hangtime.study.Look;
import hangtime.study.PagePresenter;
import hangtime.study.SlideContent;
import hangtime.study.SlideZoom;
import hangtime.study.SlidesPresenter;
import hangtime.study.WhatIf;
import hangtime.ui.glossary.GlossaryScreen;
import hangtime.ui.lesson.Blocks;
import hangtime.ui.prose.Prose;
import hangtime.ui.sim.SoundToggle;
import hangtime.ui.widgets.FullScreen;
import hangtime.ui.widgets.Keys;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.PressableRow;
import hangtime.ui.widgets.ScreenContext;
import hangtime.ui.widgets.Scripts;
import hangtime.ui.widgets.Scroller;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import hangtime.ui.widgets.WindowIcon;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.kordamp.ikonli.feather.Feather;

/** The full-screen window that shows a lesson to a room. */
public final class SlideWindow implements ScreenContext.Navigator {
    private final Stage stage = new Stage();
    private final SlidesPresenter slides;
    private final ObjectProperty<Look> look;
    private final ScreenContext context;
    private final SlideView slide;
    private final SlideKeys keys;
    private final BorderPane page = Styles.classed(new BorderPane(), "shell");
    private final Region blank = Styles.classed(new PressableRow(() -> setBlank(false)), "blank");
    private final Label title = Widgets.filling(Widgets.label("", "section"));
    private final Label position = Widgets.plain("", "aside");
    private final Label help = Widgets.filling(Widgets.plain("", "aside"));
    private final Button next = Widgets.button("", Feather.CHEVRONS_DOWN, () -> press(1, false), "main");
    private final Button back = Widgets.button("Back to the slide (Esc)", Feather.ARROW_LEFT, this::escape, "quiet");
    private final HBox turning;
    private final WhatIfMenu whatIf;

    /** Lasts for as long as something else is in the slide's place. */
    private final Lifetime detour = new Lifetime();

    /** Whether it was opened on a simulator, and so has no slide to go back to. */
    private final boolean alone;

    private final SoundToggle sound;

    /** {@code saved} gives the teacher's setups, if a profile is open. They are only read. */
    public SlideWindow(ScreenContext own, SlidesPresenter slides, Supplier<Optional<Notebook>> saved) {
        this.slides = slides;
        alone = slides.whatIf().isPresent();
        look = new SimpleObjectProperty<>(own.look().getValue());
        context = new ScreenContext(
                own.course(),
                slides.context().work(),
                look,
                new SimpleObjectProperty<>(SaveState.SAVED),
                own.pulse(),
                own.lab(),
                own.speaker(),
                new SimpleBooleanProperty(own.sceneSounds().get()),
                this,
                own.browser(),
                true);
        sound = new SoundToggle(context, new Lifetime());
        slide = new SlideView(slides, context);
        keys = new SlideKeys(this, slides);
        whatIf = new WhatIfMenu(slides, saved, this::editCode, help::setText);
        turning = Widgets.line(
                Widgets.iconButton("Previous slide (Shift+Page Up)", Feather.CHEVRON_LEFT, () -> slides.turn(-1)),
                position,
                Widgets.iconButton("Next slide (Shift+Page Down)", Feather.CHEVRON_RIGHT, () -> slides.turn(1)),
                Widgets.iconButton("All slides (O)", Feather.GRID, this::showOverview));
        page.setTop(Styles.classed(new HBox(title), "slide-head"));
        page.setBottom(footer());
        page.setMinSize(0, 0);
        blank.setVisible(false);
        blank.setFocusTraversable(false);
        blank.setAccessibleText("Show the slide again");

        Scene scene = new Scene(Styles.classed(new StackPane(page, blank), "presenter"));
        look.subscribe(now -> Styles.apply(scene, now));
        scene.addEventFilter(KeyEvent.KEY_PRESSED, this::seeFirst);
        scene.addEventHandler(KeyEvent.KEY_PRESSED, this::seeLast);
        slide.getContent().addEventHandler(KeyEvent.KEY_PRESSED, this::seeLast);
        slide.vvalueProperty().subscribe(this::sayWhatIsNext);
        slide.viewportBoundsProperty().subscribe(this::sayWhatIsNext);
        slide.getContent().layoutBoundsProperty().subscribe(this::sayWhatIsNext);
        stage.setScene(scene);
        page.layoutBoundsProperty()
                .subscribe(() -> Platform.runLater(() -> fitText(scene.getWidth(), scene.getHeight())));
        WindowIcon.putOn(stage);
        Runnable stopWatching = slides.laterListeners();
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> {
            stopWatching.run();
            detour.end();
            slide.clear();
        });
    }

    public Stage stage() {
        return stage;
    }

    public void showOn(Screen screen) {
        FullScreen.fill(screen, stage);
        fitText(screen.getBounds().getWidth(), screen.getBounds().getHeight());
        slides.onChange(this::refresh);
        stage.show();
        // The first formula takes a second to set, which is better spent while the first slide is read.
        new Prose(context, slides.lesson(), detour).markdown("$g$");
    }

    @Override
    public void openLesson(Course.Listing target, String anchor) {
        slides.openLesson(target, anchor);
    }

    @Override
    public void openGlossary(String anchor) {
        showInstead("", lifetime -> new GlossaryScreen(context, anchor, lifetime))
                .focus();
    }

    void showOverview() {
        if (!alone) {
            showInstead(slides.lesson().title(), lifetime -> new Overview(slides))
                    .focus();
            help.setText("The arrow keys choose a slide, and Enter opens it");
        }
    }

    void offerWhatIf() {
        whatIf.requestFocus();
        whatIf.show();
    }

    void setBlank(boolean blanked) {
        blank.setVisible(blanked);
    }

    void press(int direction, boolean wholeSlide) {
        if (!alone || (direction > 0 && !wholeSlide)) {
            slides.press(direction, wholeSlide, slide);
        }
    }

    private void fitText(double width, double height) {
        SlideZoom zoom = isEditing() ? SlideZoom.EDITOR : SlideZoom.USUAL;
        look.set(look.get().withZoom(zoom.onScreen(width, height)));
    }

    private Node footer() {
        HBox footer = new HBox(
                turning,
                back,
                help,
                whatIf,
                sound,
                Widgets.iconButton("Blank the screen (B)", Feather.EYE_OFF, () -> setBlank(true)),
                next,
                Widgets.iconButton("Stop presenting (Esc)", Feather.X, stage::close));
        next.setTooltip(new Tooltip("What Page Down does next"));
        footer.getChildren().stream()
                .filter(child -> !child.equals(help))
                .forEach(child -> Widgets.unsqueezed((Region) child));
        return Styles.classed(footer, "slide-foot");
    }

    private void refresh() {
        stage.setTitle("%s – Hangtime".formatted(slides.lesson().title()));
        Styles.show(sound, slides.hasSounds());
        Optional<WhatIf> trying = slides.whatIf();
        if (trying.isPresent()) {
            showInstead(trying.get().title(), lifetime -> {
                        lifetime.add(trying.get().sim().laterListeners()::run);
                        return new WhatIfView(trying.get(), context, lifetime);
                    })
                    .requestFocus();
        } else {
            SlideContent content = slides.content();
            detour.end();
            slide.show(content);
            slides.codeToTry().ifPresent(soonToRun -> context.lab().warmUp());
            frame(slides.title(), slide);
            position.setText(
                    "%d / %d".formatted(slides.position() + 1, slides.slides().size()));
            Scripts.show(help, slides.help(Keys::named));
            slide.requestFocus();
        }
    }

    /** An exercise as a student has it, on the scratch notebook. */
    private void editCode(Block exercise) {
        showInstead("", lifetime -> {
                    Scroller scroller = new Scroller();
                    Blocks blocks = new Blocks(context, new PagePresenter(slides.context(), slides.lesson()), lifetime);
                    scroller.blocks().add(blocks.prose().view(exercise));
                    return scroller;
                })
                .requestFocus();
    }

    /** Puts something in the slide's place. The slide waits as it was. */
    private <T extends Node> T showInstead(String heading, Function<Lifetime, T> maker) {
        detour.end();
        T shown = maker.apply(detour);
        frame(heading, shown);
        help.setText("");
        page.applyCss();
        return shown;
    }

    private void frame(String heading, Node shown) {
        boolean wasEditing = isEditing();
        page.setCenter(shown);
        if (wasEditing != isEditing()) {
            fitText(page.getWidth(), page.getHeight());
        }
        Scripts.show(title, heading);
        Styles.show(page.getTop(), !heading.isEmpty());
        Styles.show(turning, shown.equals(slide));
        Styles.show(back, !shown.equals(slide) && !alone);
        sayWhatIsNext();
    }

    private void sayWhatIsNext() {
        next.setText(slides.next(slide));
        Styles.show(next, isDriven() && !next.getText().isEmpty());
    }

    /** Whether the clicker works on what is shown. The glossary, the overview and an editor have their own keys. */
    private boolean isDriven() {
        return page.getCenter() instanceof SlideView || page.getCenter() instanceof WhatIfView;
    }

    private boolean isEditing() {
        return page.getCenter() instanceof Scroller;
    }

    private void escape() {
        if (alone || slide.equals(page.getCenter())) {
            stage.close();
        } else {
            slides.endWhatIf();
        }
    }

    private void seeFirst(KeyEvent event) {
        KeyCode code = event.getCode();
        if (blank.isVisible()) {
            setBlank(code.isModifierKey());
        } else if (SlideKeys.blanks(event)) {
            whatIf.hide();
            setBlank(true);
        } else if (whatIf.isShowing() && code.isArrowKey()) {
            // The menu has had it first, and passes on an arrow that it has no use for.
            event.consume();
        } else if (code == KeyCode.ESCAPE && !isEditing()) {
            escape();
        } else if (page.getCenter() instanceof Overview) {
            if (code == KeyCode.ENTER && event.getTarget() instanceof Button button) {
                button.fire();
            } else if (code == KeyCode.O || code == KeyCode.PAGE_DOWN || code == KeyCode.PAGE_UP) {
                escape();
            } else {
                return;
            }
        } else if (!isDriven() || !keys.first(event, page.getCenter())) {
            return;
        }
        event.consume();
    }

    private void seeLast(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE) {
            escape();
            event.consume();
        } else if (slide.equals(page.getCenter())
                && !(event.getTarget() instanceof TextInputControl)
                && keys.last(event)) {
            event.consume();
        }
    }
}
