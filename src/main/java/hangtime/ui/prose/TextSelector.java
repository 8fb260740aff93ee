package hangtime.ui.prose;

import hangtime.ui.prose.Selection.Piece;
import hangtime.ui.prose.Selection.Place;
import hangtime.ui.widgets.Widgets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.IndexRange;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Lets the mouse select a window's prose, and copies it. It looks at the page only once a button is pressed. */
public final class TextSelector {
    static final KeyCombination COPY = new KeyCodeCombination(KeyCode.C, KeyCombination.SHORTCUT_DOWN);

    /** A drag that comes this close to the top or the bottom scrolls the page, in px. */
    private static final double EDGE = 12;

    private static final Duration SCROLL_INTERVAL = Duration.millis(30);

    private final Scene scene;

    /** What the selection keeps within: the pane that scrolls, or else the whole window. */
    private Node page;

    private @Nullable Place anchor;
    private @Nullable Place end;
    private List<Piece> highlighted = List.of();

    /** Where the mouse is in the scene, while it is selecting. */
    private @Nullable Point2D pointer;

    private boolean scrolling;

    private TextSelector(Scene scene) {
        this.scene = scene;
        page = scene.getRoot();
    }

    public static void attachTo(Scene scene) {
        TextSelector selector = new TextSelector(scene);
        scene.addEventFilter(MouseEvent.ANY, selector::mouse);
        // These two come last, so that a field or an editor copies its own text.
        scene.addEventHandler(KeyEvent.KEY_PRESSED, selector::key);
        scene.addEventHandler(ContextMenuEvent.CONTEXT_MENU_REQUESTED, selector::offerCopy);
    }

    private void mouse(MouseEvent event) {
        if (event.getButton() != MouseButton.PRIMARY || event.isPopupTrigger()) {
            return;
        }
        Point2D point = new Point2D(event.getSceneX(), event.getSceneY());
        if (event.getEventType().equals(MouseEvent.MOUSE_PRESSED)) {
            press(event, point);
        } else if (event.getEventType().equals(MouseEvent.MOUSE_RELEASED)) {
            pointer = null;
        } else if (event.getEventType().equals(MouseEvent.MOUSE_DRAGGED)
                && pointer != null
                && !event.isStillSincePress()) {
            pointer = point;
            extendTo(point);
            scrollAtEdge();
        } else if (event.getEventType().equals(MouseEvent.MOUSE_CLICKED)
                && !highlighted.isEmpty()
                && (event.isShiftDown() || !event.isStillSincePress())) {
            // Selecting the words of a link or a choice does not follow or choose it.
            event.consume();
        }
    }

    private void press(MouseEvent event, Point2D point) {
        List<Node> path = event.getTarget() instanceof Node target
                ? Widgets.outwardFrom(target).toList()
                : List.of();
        if (path.stream().anyMatch(node -> node.getStyleClass().contains("scroll-bar"))) {
            return;
        }
        pointer = isOnProse(path) && !event.isSynthesized() ? point : null;
        if (pointer != null
                && event.isShiftDown()
                && path.contains(page)
                && selection().isPresent()) {
            extendTo(point);
            return;
        }
        select(null, null);
        page = path.stream().filter(ScrollPane.class::isInstance).findFirst().orElse(scene.getRoot());
        if (pointer != null) {
            placeAt(point).ifPresent(place -> begin(place, point, event.getClickCount()));
        }
    }

    /** The margins and gaps round the text count too. Code selects its own text. */
    private static boolean isOnProse(List<Node> path) {
        return !path.isEmpty()
                && path.stream().noneMatch(CodeView.class::isInstance)
                && (path.stream().anyMatch(node -> Passages.of(node).isPresent())
                        || (path.get(0) instanceof Pane pane
                                && !Passages.in(pane).isEmpty()));
    }

    private void begin(Place place, Point2D point, int clicks) {
        Passage passage = place.passage();
        IndexRange range = switch (clicks) {
            case 1 -> new IndexRange(place.index(), place.index());
            case 2 -> passage.wordAt(passage.node().sceneToLocal(point));
            default -> new IndexRange(0, passage.length());
        };
        select(new Place(passage, range.getStart()), new Place(passage, range.getEnd()));
    }

    private void extendTo(Point2D point) {
        placeAt(point).ifPresent(place -> select(anchor, place));
    }

    private Optional<Place> placeAt(Point2D inScene) {
        return Passages.nearest(Passages.in(page), inScene).map(passage -> {
            Point2D point = passage.node().sceneToLocal(inScene);
            boolean below = point.getY() > passage.node().getLayoutBounds().getMaxY();
            return new Place(passage, below ? passage.length() : point.getY() < 0 ? 0 : passage.indexAt(point));
        });
    }

    private void select(@Nullable Place newAnchor, @Nullable Place newEnd) {
        anchor = newAnchor;
        end = newEnd;
        List<Piece> now = selection().map(Selection::pieces).orElse(List.of());
        highlighted.stream()
                .filter(piece -> !now.contains(piece))
                .forEach(piece -> piece.passage().highlight(0, 0));
        now.stream()
                .filter(piece -> !highlighted.contains(piece))
                .forEach(piece -> piece.passage().highlight(piece.from(), piece.to()));
        highlighted = now;
        if (!now.isEmpty()) {
            page.requestFocus();
        }
    }

    private Optional<Selection> selection() {
        return anchor == null || end == null || anchor.passage().node().getScene() == null
                ? Optional.empty()
                : Optional.of(new Selection(Passages.in(page), anchor, end));
    }

    /** Goes on for as long as the mouse is held there, and faster the further out it is. */
    private void scrollAtEdge() {
        if (scrolling || pointer == null || !(page instanceof ScrollPane pane)) {
            return;
        }
        double y = pane.sceneToLocal(pointer).getY();
        double distance = Math.min(0, y - EDGE) + Math.max(0, y - pane.getHeight() + EDGE);
        double travel = pane.getContent().getLayoutBounds().getHeight()
                - pane.getViewportBounds().getHeight();
        if (distance != 0 && travel > 0) {
            pane.setVvalue(Math.max(0, Math.min(pane.getVvalue() + distance / travel, 1)));
            extendTo(pointer);
            scrolling = true;
            PauseTransition pause = new PauseTransition(SCROLL_INTERVAL);
            pause.setOnFinished(event -> {
                scrolling = false;
                scrollAtEdge();
            });
            pause.play();
        }
    }

    private void key(KeyEvent event) {
        if (COPY.match(event) && !selectedText().isEmpty()) {
            event.consume();
            copy();
        }
    }

    private void offerCopy(ContextMenuEvent event) {
        if (!selectedText().isEmpty()) {
            event.consume();
            new ContextMenu(Widgets.item("Copy", this::copy))
                    .show(scene.getWindow(), event.getScreenX(), event.getScreenY());
        }
    }

    private void copy() {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, selectedText()));
    }

    private String selectedText() {
        return selection().map(Selection::text).orElse("");
    }
}
