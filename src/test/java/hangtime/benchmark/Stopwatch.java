package hangtime.benchmark;

import hangtime.ui.widgets.LayeredCanvas;
import hangtime.ui.widgets.Scroller;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.canvas.Canvas;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;

/** Times what a window shows, from another thread. */
final class Stopwatch {
    private static final long QUIET_MILLIS = 2000;

    private final Scene scene;
    private volatile long lastPulse = System.nanoTime();

    /** Call this on the JavaFX thread. */
    Stopwatch(Scene scene) {
        this.scene = scene;
        scene.addPostLayoutPulseListener(() -> lastPulse = System.nanoTime());
    }

    /** From asking for an action to the end of painting the first frame in which nothing on the screen is missing. */
    double millisUntilWhole(Runnable action) {
        long began = System.nanoTime();
        CompletableFuture<Long> painted = new CompletableFuture<>();
        Probe.onFx(() -> {
            action.run();
            scene.addPostLayoutPulseListener(new Runnable() {
                @Override
                public void run() {
                    if (isWhole(scene.getRoot())) {
                        scene.removePostLayoutPulseListener(this);
                        afterPainting(() -> painted.complete(System.nanoTime()));
                    } else {
                        Platform.requestNextPulse();
                    }
                }
            });
            Platform.requestNextPulse();
        });
        return (painted.orTimeout(1, TimeUnit.MINUTES).join() - began) / 1e6;
    }

    /** Returns once nothing has been drawn for two seconds. */
    void awaitQuiet() throws InterruptedException {
        do {
            Thread.sleep(250);
        } while (System.nanoTime() - lastPulse < TimeUnit.MILLISECONDS.toNanos(QUIET_MILLIS));
    }

    /** Call this during a pulse. A snapshot waits its turn on the render thread, so it returns once that frame is painted. */
    static void afterPainting(Runnable action) {
        Platform.runLater(() -> {
            new Rectangle(1, 1).snapshot(null, null);
            action.run();
        });
    }

    /** Whether every block in view has been built, every scene drawn and every formula typeset. */
    private static boolean isWhole(Node node) {
        if (!node.isVisible() || (node instanceof Region region && region.getHeight() > 0 && !isOnPage(region))) {
            return true;
        }
        if (node instanceof LayeredCanvas layers) {
            return isDrawn(layers);
        }
        if (node.getStyleClass().contains("formula")) {
            return ((ImageView) ((Parent) node).getChildrenUnmodifiable().get(0)).getImage() != null;
        }
        return !isEmptySlot(node)
                && (!(node instanceof Parent parent)
                        || parent.getChildrenUnmodifiable().stream().allMatch(Stopwatch::isWhole));
    }

    static boolean isDrawn(LayeredCanvas layers) {
        return ((Canvas) layers.getChildrenUnmodifiable().get(0)).getWidth() == layers.getWidth();
    }

    static boolean isEmptySlot(Node node) {
        return node.getClass() == Region.class
                && node.getParent().getStyleClass().contains("page-column");
    }

    /** In the window, and not scrolled away under its top bar. */
    private static boolean isOnPage(Region region) {
        Node view = region.getScene().getRoot();
        for (Node at = region.getParent(); at != null; at = at.getParent()) {
            view = at instanceof Scroller ? at : view;
        }
        return region.localToScene(region.getLayoutBounds()).intersects(view.localToScene(view.getLayoutBounds()));
    }
}
