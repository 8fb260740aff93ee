package hangtime.ui.present;

import hangtime.study.WhatIf;
import hangtime.ui.sim.SimView;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.ScreenContext;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** A simulator with its main controls under it. The others unfold, and scroll while the scene stays in view. */
final class WhatIfView extends VBox {
    WhatIfView(WhatIf whatIf, ScreenContext context, Lifetime lifetime) {
        SimView<?> view = new SimView<>(whatIf.sim(), "", context, lifetime);
        ScrollPane card = scrolling(view);
        card.setFitToHeight(true);
        ScrollPane controls = scrolling(view.controlsFor(whatIf.otherControls()));
        ToggleButton more = Widgets.unsqueezed(Widgets.toggle("More controls", "quiet"));
        more.selectedProperty().subscribe(open -> Styles.show(controls, open));
        Styles.show(more, !whatIf.otherControls().isEmpty());
        HBox main = new HBox(view.controlsFor(whatIf.mainControls()), more);
        HBox.setHgrow(main.getChildren().get(0), Priority.ALWAYS);
        getStyleClass().add("what-if");
        card.setPrefHeight(0);
        setVgrow(card, Priority.ALWAYS);
        getChildren().addAll(card, Styles.classed(main, "main-controls"), Styles.classed(controls, "all-controls"));
    }

    private static ScrollPane scrolling(Node content) {
        ScrollPane pane = new ScrollPane(content);
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        return pane;
    }
}
