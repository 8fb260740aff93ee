package hangtime.ui.present;

import hangtime.course.Block;
import hangtime.game.Game;
import hangtime.journal.KeptRun;
import hangtime.journal.Notebook;
import hangtime.sims.Catalog;
import hangtime.sims.Simulator;
import hangtime.study.SlidesPresenter;
import hangtime.text.BadInputException;
import hangtime.ui.widgets.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.geometry.Side;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** What a teacher can turn to from a slide: its own simulator or code, any other simulator, or a saved setup. */
final class WhatIfMenu extends MenuButton {
    private final SlidesPresenter slides;
    private final Consumer<String> complain;

    WhatIfMenu(
            SlidesPresenter slides,
            Supplier<Optional<Notebook>> saved,
            Consumer<Block> editCode,
            Consumer<String> complain) {
        // A menu with no items never opens.
        super("What if?", new FontIcon(Feather.SLIDERS), new MenuItem());
        this.slides = slides;
        this.complain = complain;
        getStyleClass().addAll("quiet", "no-arrow");
        setPopupSide(Side.TOP);
        Widgets.named(this, "Try something with a simulator (I)");
        setOnShowing(event -> {
            List<MenuItem> items = new ArrayList<>();
            slides.cardToTry()
                    .ifPresent(card -> items.add(
                            Widgets.item("This slide's simulator, with every control", () -> slides.tryOut(card))));
            slides.codeToTry()
                    .ifPresent(
                            code -> items.add(Widgets.item("Edit this exercise's code", () -> editCode.accept(code))));
            if (!items.isEmpty()) {
                items.add(new SeparatorMenuItem());
            }
            for (Simulator<?> simulator : Catalog.all()) {
                items.add(Widgets.item(simulator.spec().title(), () -> slides.tryOut(simulator)));
            }
            saved.get()
                    .map(this::setups)
                    .filter(menu -> !menu.getItems().isEmpty())
                    .ifPresent(items::add);
            getItems().setAll(items);
        });
    }

    /** They are in a menu of their own, so that the room sees no name unless the teacher looks for it. */
    private Menu setups(Notebook notebook) {
        Menu menu = new Menu("My setups");
        notebook.games().all().stream()
                .filter(game -> game.controller() == Game.Controller.SLIDERS)
                .forEach(game -> menu.getItems().add(Widgets.item(game.name(), () -> slides.tryOut(game))));
        notebook.runs().setups().forEach(setup -> menu.getItems().add(item(setup)));
        return menu;
    }

    private MenuItem item(KeptRun setup) {
        return Widgets.item(setup.name(), () -> {
            try {
                slides.tryOut(setup);
            } catch (BadInputException damaged) {
                complain.accept(damaged.reason());
            }
        });
    }
}
