package hangtime.ui.prose;

import java.util.List;
import javafx.geometry.NodeOrientation;
import javafx.scene.Node;
import javafx.scene.text.TextFlow;

/** A paragraph that keeps to its own margin, whichever way it runs. */
class ProseFlow extends TextFlow {
    ProseFlow(List<Node> spans) {
        getChildren().addAll(spans);
    }

    @Override
    protected void layoutChildren() {
        if (getEffectiveNodeOrientation() == NodeOrientation.RIGHT_TO_LEFT) {
            // JavaFX leaves lines that still fit where they were, though the right margin has moved. Measuring resets
            // them.
            computePrefWidth(USE_COMPUTED_SIZE);
        }
        super.layoutChildren();
    }
}
