package hangtime.ui.widgets;

import javafx.scene.control.ScrollPane;
import javafx.scene.control.skin.ScrollPaneSkin;

/**
 * The skin that the style sheet gives every scroll pane, even the one inside a text area. JavaFX's own caches its
 * viewport as a picture, which it redoes whenever anything in it moves, and keeps in a pool after the pane has gone.
 */
public final class UncachedScrollSkin extends ScrollPaneSkin {
    public UncachedScrollSkin(ScrollPane pane) {
        super(pane);
        getChildren().forEach(part -> part.setCache(false));
    }
}
