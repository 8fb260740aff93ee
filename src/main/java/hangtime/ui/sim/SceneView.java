package hangtime.ui.sim;

import hangtime.draw.Area;
import hangtime.draw.Camera;
import hangtime.draw.Instrument;
import hangtime.draw.Painter;
import hangtime.draw.Pen;
import hangtime.draw.Picture;
import hangtime.engine.Motion;
import hangtime.engine.Scale;
import hangtime.engine.Settings;
import hangtime.ui.widgets.CanvasPen;
import hangtime.ui.widgets.Look;
import java.util.List;
import java.util.Set;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Bounds;
import javafx.geometry.Orientation;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The scene of a simulator, on two canvases: one for what stands still, and one that is drawn in every frame. */
final class SceneView<S extends Motion> extends Region {
    /** The camera covers most of the way to its aim in this long, in seconds. */
    private static final double GLIDE = 0.11;

    /** Everything that the still layer depends on. Lists are told apart by identity, which is quick. */
    private record Still(
            Camera camera,
            Area area,
            Look look,
            Settings settings,
            int trails,
            Scale scale,
            Set<Instrument> instruments) {}

    private final Bench<S> bench;
    private final Painter<S> painter;
    private final ObservableValue<Look> look;
    private final Canvas stillCanvas = new Canvas();
    private final Canvas movingCanvas = new Canvas();
    private final CanvasPen stillPen = new CanvasPen(stillCanvas);
    private final CanvasPen movingPen = new CanvasPen(movingCanvas);
    private @Nullable Camera camera;
    private @Nullable Still drawn;
    private boolean stale = true;

    SceneView(Bench<S> bench, ObservableValue<Look> look) {
        this.bench = bench;
        this.painter = bench.card().simulator().painter();
        this.look = look;
        getStyleClass().add("scene");
        getChildren().addAll(stillCanvas, movingCanvas);
        stillCanvas.setManaged(false);
        movingCanvas.setManaged(false);
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setMinSize(0, USE_PREF_SIZE);
    }

    boolean needsDrawing() {
        return stale;
    }

    void invalidate() {
        stale = true;
    }

    boolean isInView() {
        if (getScene() == null || getWidth() == 0) {
            return false;
        }
        for (Node node = this; node != null; node = node.getParent()) {
            if (!node.isVisible()) {
                return false;
            }
        }
        Bounds bounds = localToScene(getLayoutBounds());
        return bounds.getMaxY() > 0 && bounds.getMinY() < getScene().getHeight();
    }

    void draw(long elapsedNanos) {
        // A canvas holds its pixels from when it is given a size, so that waits until it is first seen.
        for (Canvas canvas : List.of(stillCanvas, movingCanvas)) {
            canvas.setWidth(getWidth());
            canvas.setHeight(getHeight());
        }
        Picture<S> picture = bench.picture();
        Pen pen = movingPen.begin(look.getValue().theme(), magnification());
        Camera aim = painter.aim(picture, pen.area());
        boolean resized = drawn == null || !drawn.area().equals(pen.area());
        camera = camera == null || resized ? aim : camera.toward(aim, 1 - Math.exp(-elapsedNanos / 1e9 / GLIDE));
        Still still = new Still(
                camera,
                pen.area(),
                look.getValue(),
                picture.settings(),
                System.identityHashCode(picture.experiment().trails()),
                picture.scale(),
                picture.instruments());
        if (!still.equals(drawn)) {
            painter.paintStill(stillPen.begin(pen.theme(), magnification()), camera, picture);
            drawn = still;
        }
        painter.paintMoving(pen, camera, picture);
        stale = !camera.equals(aim);
    }

    /** Lines and labels grow with the text, and with a large scene, for as long as the painter has room. */
    private double magnification() {
        double wanted = Math.max(look.getValue().zoom(), Math.min(getWidth() / 900, getHeight() / 340));
        return Math.min(wanted, Math.min(getWidth() / Painter.MIN_WIDTH, getHeight() / Painter.MIN_HEIGHT));
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefWidth(double height) {
        return Painter.MIN_WIDTH;
    }

    /** Two fifths as high as it is wide, but always leaving room in the window for the buttons and a control. */
    @Override
    protected double computePrefHeight(double width) {
        double window = getScene() == null ? Double.MAX_VALUE : getScene().getHeight();
        return Math.floor(Math.max(160, Math.min(Math.max(width * 0.4, 280), window * 0.45)));
    }

    @Override
    protected void layoutChildren() {
        if (stillCanvas.getWidth() != getWidth() || stillCanvas.getHeight() != getHeight()) {
            stale = true;
            // Drawing now keeps a resized scene from showing one frame at its old size.
            if (stillCanvas.getWidth() > 0 || isInView()) {
                draw(0);
            }
        }
    }
}
