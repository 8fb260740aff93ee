package hangtime.ui.classroom;

import hangtime.classroom.homework.Homework;
import hangtime.classroom.marking.LoneHandIn;
import hangtime.ui.widgets.Background;
import hangtime.ui.widgets.FileDialogs;
import hangtime.ui.widgets.OutcomeLine;
import hangtime.ui.widgets.Sections;
import hangtime.ui.widgets.Widgets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;

/** Offers to mark a hand-in that was opened by itself, with each homework that it holds work for. */
record HomeworkOffers(LoneHandIn handIn, ReportScreen.HandInOpener opener) {
    Node page() {
        List<LoneHandIn.Offer> offers = handIn.offers();
        VBox page = Sections.slot(Widgets.label(
                offers.isEmpty()
                        ? "This holds no work for any homework that you have set. To mark it, put the file with the rest of the class’s hand-ins, and open their Class report in Teaching."
                        : "Marks are kept with a homework. Which is this hand-in from %s for?"
                                .formatted(handIn.student().name())));
        offers.forEach(offer -> page.getChildren().add(card(offer)));
        return page;
    }

    private Node card(LoneHandIn.Offer offer) {
        Homework homework = offer.entry().homework();
        Optional<Path> folder = offer.folder();
        OutcomeLine outcome = new OutcomeLine();
        Button mark = Widgets.button(
                folder.isPresent() ? "Mark with this homework" : "Choose a folder and mark…",
                () -> folder.or(() ->
                                FileDialogs.folder(outcome.getScene().getWindow(), "Choose the folder of hand-ins"))
                        .ifPresent(chosen -> mark(offer, chosen, outcome)),
                "main");
        mark.setAccessibleHelp(homework.title());
        return Sections.card(
                homework.title(),
                Widgets.label(homework.summary(), "aside"),
                Widgets.label(offer.explanation()),
                Widgets.row(mark),
                outcome);
    }

    private void mark(LoneHandIn.Offer offer, Path folder, OutcomeLine outcome) {
        Background.run(
                () -> handIn.copyFor(offer, folder),
                copy -> {
                    // The teacher may leave this screen, or the computer, while a large zip is being copied.
                    if (outcome.getScene() != null) {
                        opener.show(
                                copy.file(), handIn.student(), Optional.of(handIn.collectFrom(offer, copy.handIns())));
                    }
                },
                outcome::refuse);
    }
}
