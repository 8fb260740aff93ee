package hangtime.ui.sim;

import static hangtime.physics.Limits.clamp;

import hangtime.draw.Area;
import hangtime.draw.Camera;
import hangtime.draw.Description;
import hangtime.draw.Instrument;
import hangtime.draw.Overlays;
import hangtime.draw.Painter;
import hangtime.draw.Pen;
import hangtime.draw.Picture;
import hangtime.draw.Tape;
import hangtime.engine.Motion;
import hangtime.engine.Point;
import hangtime.io.picture.SvgPen;
import hangtime.study.SimCardPresenter;
import hangtime.ui.widgets.CanvasPen;
import hangtime.ui.widgets.LayeredCanvas;
import hangtime.ui.widgets.ScreenContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** The scene of a simulator, with a camera that glides, a ruler that can be dragged, and room for a marker. */
final class SceneView<S extends Motion> extends LayeredCanvas {
    /** The camera covers most of the way to its aim in this long, in seconds. */
    private static final double GLIDE = 0.11;

    private final SimCardPresenter<S> presenter;
    private final Painter<S> painter;

    private Picture<S> picture;
    private Camera camera = new Camera(0, 0, 1);
    private double aimedAtWidth;
    private double aimedAtHeight;
    private double secondsToGlide;
    private boolean gliding;
    private Tape tape = Tape.USUAL;
    private Tape.@Nullable Part dragged;
    private Point2D dragFrom = Point2D.ZERO;
    private Consumer<Point> pointer = place -> {};
    private final List<SceneLayer> layers = new ArrayList<>();
    private @Nullable SceneLayer held;

    SceneView(SimCardPresenter<S> presenter, ScreenContext context) {
        super(context.look());
        this.presenter = presenter;
        painter = presenter.card().simulator().painter();
        picture = presenter.picture();

        getStyleClass().add("scene");
        setFocusTraversable(true);
        setMinHeight(Painter.MIN_HEIGHT);
        addEventHandler(MouseEvent.MOUSE_PRESSED, this::pressed);
        addEventHandler(MouseEvent.MOUSE_DRAGGED, this::dragged);
        addEventHandler(MouseEvent.MOUSE_RELEASED, event -> {
            layers.forEach(SceneLayer::release);
            held = null;
            presenter.changed();
        });
    }

    /** Tells a listener each place in the world that the mouse is pressed on or dragged over. */
    void onPoint(Consumer<Point> listener) {
        pointer = listener;
    }

    void addLayer(SceneLayer layer) {
        layers.add(layer);
    }

    boolean isGliding() {
        return gliding;
    }

    void draw(long elapsedNanos) {
        secondsToGlide = elapsedNanos / 1e9;
        draw();
    }

    void moveTape(Tape.Part part, double dx, double dy) {
        tape = tape.moved(part, area(), dx, dy);
        presenter.changed();
    }

    /** The scene as it is now, on one canvas of this width. */
    Canvas enlarged(double width) {
        double magnification = width / area().width();
        Canvas canvas = new Canvas(width, Math.floor(area().height() * magnification));
        Pen pen = new CanvasPen(canvas).begin(look().theme(), magnification);
        paintStill(pen);
        paintMoving(pen);
        return canvas;
    }

    /** The scene as it is now, as an SVG document. */
    String svg() {
        return SvgPen.draw(area(), look().theme(), Description.of(picture, painter), pen -> {
            paintStill(pen);
            paintMoving(pen);
        });
    }

    @Override
    protected List<Object> prepare(Area area) {
        picture = presenter.picture();
        Camera aim = held == null ? painter.aim(picture, area) : camera;
        boolean jump = picture.calm() || area.width() != aimedAtWidth || area.height() != aimedAtHeight;
        camera = jump ? aim : camera.toward(aim, 1 - Math.exp(-secondsToGlide / GLIDE));
        gliding = !jump && !camera.equals(aim);
        aimedAtWidth = area.width();
        aimedAtHeight = area.height();
        secondsToGlide = 0;
        // The list of trails is replaced whenever it changes, so its identity stands for all of their samples.
        return List.of(
                camera,
                picture.settings(),
                System.identityHashCode(picture.experiment().trails()),
                picture.scale(),
                picture.instruments());
    }

    @Override
    protected void paintStill(Pen pen) {
        painter.paintStill(pen, camera, picture);
    }

    @Override
    protected void paintMoving(Pen pen) {
        paintLayers(pen, false);
        Overlays.paintMoving(pen, painter, camera, picture);
        paintLayers(pen, true);
        if (presenter.shows(Instrument.RULER)) {
            tape.paint(pen, camera, picture.scale());
        }
    }

    /** A large scene has larger lines and labels too. */
    @Override
    protected double magnification(double width) {
        double wanted = Math.max(look().zoom(), Math.min(width / 900, getHeight() / 340));
        return Math.min(wanted, Math.min(width / Painter.MIN_WIDTH, getHeight() / Painter.MIN_HEIGHT));
    }

    /** Two fifths as high as it is wide, but always leaving room in the window for the buttons and a control. */
    @Override
    protected double computePrefHeight(double width) {
        double window = getScene() == null ? Double.MAX_VALUE : getScene().getHeight();
        double share = Math.min(0.6, 0.45 * Math.max(1, look().zoom()));
        return Math.floor(clamp(Math.max(width * 0.42, 340 * look().zoom()), 160, window * share));
    }

    private void paintLayers(Pen pen, boolean inFront) {
        layers.stream()
                .filter(layer -> layer.isInFront() == inFront)
                .forEach(layer -> layer.paint(pen, camera, painter.viewport(0, picture, pen.area())));
    }

    private void pressed(MouseEvent event) {
        dragFrom = new Point2D(onSurface(event.getX()), onSurface(event.getY()));
        dragged = presenter.shows(Instrument.RULER)
                ? tape.partAt(area(), dragFrom.getX(), dragFrom.getY()).orElse(null)
                : null;
        held = dragged != null
                ? null
                : layers.stream()
                        .filter(layer -> layer.press(dragFrom.getX(), dragFrom.getY(), camera))
                        .findFirst()
                        .orElse(null);
        if (held == null) {
            dragged(event);
        }
    }

    private void dragged(MouseEvent event) {
        Point2D at = new Point2D(onSurface(event.getX()), onSurface(event.getY()));
        if (dragged != null) {
            moveTape(dragged, at.getX() - dragFrom.getX(), at.getY() - dragFrom.getY());
        } else if (held != null) {
            held.drag(camera.toWorld(at.getX(), at.getY()));
        } else {
            pointer.accept(painter.cameraFor(0, picture, area(), camera).toWorld(at.getX(), at.getY()));
        }
        dragFrom = at;
    }
}
