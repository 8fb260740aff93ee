package hangtime.ui.classroom;

import hangtime.classroom.handin.Contents;
import hangtime.classroom.handin.HandIn;
import hangtime.classroom.handin.HandInReader;
import hangtime.classroom.handin.HandInWriter;
import hangtime.journal.Merge;
import hangtime.journal.Profile;
import hangtime.store.Profiles;
import hangtime.store.Store;
import hangtime.store.Transfer;
import hangtime.text.BadInputException;
import hangtime.ui.widgets.Background;
import hangtime.ui.widgets.Dialogs;
import hangtime.ui.widgets.FileDialogs;
import hangtime.ui.widgets.SaveAs;
import hangtime.ui.widgets.Widgets;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Saves a full copy of a student's work for another computer, and merges in one that comes from another. */
public final class MovingCard extends VBox {
    private final Transfer transfer;
    private final Profile own;
    private final Consumer<Merge.Outcome> reopen;
    private final Label outcome = Widgets.message();

    MovingCard(Store store, Profile own, Consumer<Merge.Outcome> reopen) {
        this.transfer = new Transfer(store);
        this.own = own;
        this.reopen = reopen;
        getStyleClass().addAll("card", "moving");
        getChildren()
                .addAll(
                        Widgets.label("Working on another computer", "card-heading"),
                        Widgets.label(
                                "A full copy holds everything, in every course, private notes too. Importing one adds to what is here, and never replaces newer work."),
                        Widgets.row(
                                Widgets.button("Save a full copy…", Feather.DOWNLOAD, this::saveCopy),
                                Widgets.button(
                                        "Import a copy…",
                                        Feather.UPLOAD,
                                        () -> FileDialogs.file(getScene().getWindow(), "Import a copy of your work")
                                                .ifPresent(this::bringIn))),
                        outcome);
    }

    private void saveCopy() {
        whenDone(() -> awaited(transfer.take(own)), all -> {
            HandIn copy = HandIn.fullCopy(all, own.name(), Instant.now());
            SaveAs.ask(getScene().getWindow(), copy.fileName(), () -> HandInWriter.bytes(copy))
                    .ifPresent(saved -> outcome.setText(saved.message()));
        });
    }

    public void bringIn(Path file) {
        whenDone(
                () -> HandInReader.read(file),
                copy -> whenDone(() -> awaited(new Profiles(transfer.store()).list()), present -> {
                    // Unclaimed work is imported to claim it, and not to put it back where it was.
                    boolean known = !copy.student().name().startsWith(Profile.UNCLAIMED)
                            && present.stream()
                                    .anyMatch(profile ->
                                            profile.id().equals(copy.student().id()));
                    Optional<Profile> into = known ? Optional.of(copy.student()) : askWhose(copy);
                    into.ifPresent(profile ->
                            whenDone(() -> awaited(transfer.bring(copy.portfolio(), profile)), reopen));
                }));
    }

    private Optional<Profile> askWhose(HandIn copy) {
        ButtonType add = new ButtonType("Add it to my work", ButtonBar.ButtonData.OTHER);
        ButtonType apart = new ButtonType("Give it its own profile", ButtonBar.ButtonData.OTHER);
        ButtonType chosen = Dialogs.ask(
                getScene().getWindow(),
                "This is " + copy.student().name() + "’s work",
                "It holds " + Contents.summary(copy) + ". You are here as " + own.name()
                        + ". Add it to your work only if nobody else uses this profile.",
                add,
                apart,
                ButtonType.CANCEL);
        return chosen.equals(add)
                ? Optional.of(own)
                : Optional.of(copy.student()).filter(any -> chosen.equals(apart));
    }

    private <T> T awaited(CompletableFuture<Optional<T>> reading) {
        return reading.join()
                .orElseThrow(
                        () -> new BadInputException(transfer.store().state().problem()));
    }

    private <T> void whenDone(Supplier<T> work, Consumer<T> next) {
        Background.run(
                work,
                result -> {
                    // The student may have left this screen meanwhile, but a merge still has to be opened.
                    if (getScene() != null || result instanceof Merge.Outcome) {
                        next.accept(result);
                    }
                },
                outcome::setText);
    }
}
