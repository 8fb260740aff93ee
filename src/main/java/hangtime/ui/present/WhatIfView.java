package hangtime.ui.present;

import hangtime.study.SimCardPresenter;
import hangtime.ui.sim.SimView;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.ScreenContext;
import hangtime.ui.widgets.Styles;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** A simulator with every control that it has. The controls scroll under the scene, which stays in view. */
final class WhatIfView extends VBox {
    WhatIfView(SimCardPresenter<?> sim, ScreenContext context, Lifetime lifetime) {
        SimView<?> view = new SimView<>(sim, "", context, lifetime);
        ScrollPane card = scrolling(view);
        card.setFitToHeight(true);
        ScrollPane controls = scrolling(view.controlsFor(sim.card().spec().parameters()));
        getStyleClass().add("what-if");
        card.setPrefHeight(0);
        setVgrow(card, Priority.ALWAYS);
        getChildren().addAll(card, Styles.classed(controls, "all-controls"));
    }

    private static ScrollPane scrolling(Node content) {
        ScrollPane pane = new ScrollPane(content);
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        return pane;
    }
}
