package hangtime.ui.journal;

import hangtime.course.Course;
import hangtime.journal.Chapter;
import hangtime.journal.Entry;
import hangtime.journal.KeptRun;
import hangtime.study.EntryPresenter;
import hangtime.ui.prose.Prose;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.ScreenContext;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.io.ByteArrayInputStream;
import java.time.ZoneId;
import java.util.Base64;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** One entry in the journal screen, with its run and its earlier versions. */
final class EntryCard extends VBox {
    private static final int LONGEST_PREVIEW = 4000;

    private final Entry entry;
    private final ScreenContext context;
    private final FlowPane actions = Widgets.row();

    /** {@code changed} is run when the entry has gone back to an earlier text. */
    EntryCard(Entry entry, ScreenContext context, Lifetime lifetime, ObservableValue<Double> width, Runnable changed) {
        this.entry = entry;
        this.context = context;
        Optional<Course.Listing> listing = context.course().find(entry.place().lesson());
        String date = Chapter.date(entry.updated(), ZoneId.systemDefault());
        getStyleClass().addAll("card", "entry");
        getChildren().add(Widgets.label((entry.isNote() ? "Note · " : "") + date, "date"));
        if (!entry.prompt().isEmpty()) {
            Node ask = listing.map(known -> prompt(known, lifetime)).orElseGet(() -> Widgets.label(entry.prompt()));
            getChildren().add(Styles.classed(ask, "ask"));
        }
        Label preview = preview(entry.text());
        Styles.show(preview, !entry.text().isEmpty());
        Button edit = Widgets.button("Edit", Feather.EDIT_2, () -> {}, "quiet", "small");
        edit.setOnAction(event -> {
            EntryEditor editor = new EntryEditor(
                    new EntryPresenter(context.notebook(), entry), "Entry of " + date, context, lifetime);
            getChildren().set(getChildren().indexOf(preview), editor);
            actions.getChildren().remove(edit);
            editor.focus();
        });
        actions.getChildren().add(edit);
        listing.ifPresent(known -> {
            Runnable go =
                    () -> context.navigator().openLesson(known, entry.place().block());
            actions.getChildren().add(Widgets.button("Go to the lesson", Feather.BOOK_OPEN, go, "quiet", "small"));
        });
        context.notebook().runs().of(entry).ifPresent(run -> addRun(run, width));
        getChildren().addAll(preview, actions, EarlierTexts.of(entry, context.notebook(), changed));
    }

    static Label preview(String text) {
        return Widgets.label(
                text.length() > LONGEST_PREVIEW ? text.substring(0, LONGEST_PREVIEW) + "…" : text, "entry-text");
    }

    private void addRun(KeptRun run, ObservableValue<Double> width) {
        ImageView picture = new ImageView(
                new Image(new ByteArrayInputStream(Base64.getMimeDecoder().decode(run.picture()))));
        picture.setPreserveRatio(true);
        picture.setAccessibleText("A picture of this run. " + entry.prompt());
        picture.fitWidthProperty()
                .bind(width.map(outside ->
                        Math.max(1, outside - 2.6 * context.look().getValue().em())));
        getChildren().add(picture);
        Button reopen = Widgets.button(
                "Reopen live", Feather.PLAY, () -> context.navigator().openRun(run), "small");
        ToggleButton remove = Styles.classed(new ToggleButton("Remove the run"), "quiet", "small");
        remove.setOnAction(event -> {
            if (remove.isSelected()) {
                context.notebook().runs().remove(run);
            } else {
                context.notebook().runs().keep(run);
            }
            remove.setText(remove.isSelected() ? "Undo" : "Remove the run");
            Styles.show(picture, !remove.isSelected());
            reopen.setDisable(remove.isSelected());
        });
        actions.getChildren().add(0, reopen);
        actions.getChildren().add(remove);
    }

    private Node prompt(Course.Listing listing, Lifetime lifetime) {
        return new Prose(context, context.course().lesson(listing), lifetime).markdown(entry.prompt());
    }
}
