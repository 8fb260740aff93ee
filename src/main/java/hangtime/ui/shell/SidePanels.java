package hangtime.ui.shell;

import hangtime.ui.widgets.Look;
import hangtime.ui.widgets.Styles;
import java.util.List;
import javafx.animation.TranslateTransition;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** The page between its two side panels. A panel takes room from the page if there is enough, and else lies over it. */
final class SidePanels extends Pane {
    private static final double OUTLINE_EMS = 16;
    private static final double NOTES_EMS = 22;
    private static final double NARROWEST_PAGE_EMS = 34;

    private final StackPane page = new StackPane();
    private final StackPane cover = Styles.classed(new StackPane(), "over-page");
    private final StackPane left = Styles.classed(new StackPane(), "drawer", "left");
    private final StackPane right = Styles.classed(new StackPane(), "drawer", "right");
    private final ObservableValue<Look> look;

    SidePanels(ObservableValue<Look> look) {
        this.look = look;
        getChildren().addAll(left, page, cover, right);
        left.setViewOrder(-1);
        cover.setViewOrder(-2);
        right.setViewOrder(-3);
        cover.setVisible(false);
        left.setVisible(false);
        right.setVisible(false);
        setMinSize(0, 0);
        setPrefSize(0, 0);
    }

    void setPage(Node node) {
        page.getChildren().setAll(node);
    }

    /** Hides the page and the left panel behind something else. Both wait as they were. */
    void setCover(@Nullable Node node) {
        set(cover, node);
        page.setVisible(node == null);
        left.setDisable(node != null);
    }

    boolean isCovered() {
        return cover.isVisible();
    }

    void setLeft(@Nullable Node node) {
        set(left, node);
    }

    void setRight(@Nullable Node node) {
        set(right, node);
    }

    void slideRightIn() {
        if (look.getValue().reducedMotion()) {
            return;
        }
        TranslateTransition slide = new TranslateTransition(Duration.millis(160), right);
        slide.setFromX(NOTES_EMS * look.getValue().em());
        slide.setToX(0);
        slide.play();
    }

    boolean isLeftOpen() {
        return left.isVisible();
    }

    boolean isRightOpen() {
        return right.isVisible();
    }

    /** Whether a window this wide has room for the outline beside the page. */
    boolean leftFits(double width) {
        return width - width(left, OUTLINE_EMS, true) - width(right, NOTES_EMS, false)
                >= NARROWEST_PAGE_EMS * look.getValue().em();
    }

    @Override
    protected void layoutChildren() {
        double leftWidth = width(left, OUTLINE_EMS, false);
        double rightWidth = Math.min(getWidth(), width(right, NOTES_EMS, false));
        boolean rightFits =
                getWidth() - rightWidth >= NARROWEST_PAGE_EMS * look.getValue().em();
        double from = leftFits(getWidth()) ? leftWidth : 0;
        left.resizeRelocate(0, 0, leftWidth, getHeight());
        right.resizeRelocate(getWidth() - rightWidth, 0, rightWidth, getHeight());
        cover.resizeRelocate(0, 0, getWidth() - (rightFits ? rightWidth : 0), getHeight());
        page.resizeRelocate(from, 0, getWidth() - from - (rightFits ? rightWidth : 0), getHeight());
    }

    private void set(StackPane drawer, @Nullable Node node) {
        drawer.getChildren().setAll(node == null ? List.of() : List.of(node));
        drawer.setVisible(node != null);
        requestLayout();
    }

    private double width(Node drawer, double ems, boolean evenIfClosed) {
        return drawer.isVisible() || evenIfClosed
                ? Math.floor(ems * look.getValue().em())
                : 0;
    }
}
