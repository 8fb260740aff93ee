package hangtime.ui.journal;

import atlantafx.base.controls.CustomTextField;
import hangtime.course.Course;
import hangtime.course.Query;
import hangtime.journal.Chapter;
import hangtime.journal.Entry;
import hangtime.journal.KeptRun;
import hangtime.journal.MarkdownExport;
import hangtime.ui.prose.Prose;
import hangtime.ui.widgets.Desk;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.Saving;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.time.ZoneId;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.kordamp.ikonli.feather.Feather;

/** Every entry, by lesson and date, with a search and an export. */
public final class JournalScreen {
    private static final int SHOWN_AT_ONCE = 100;
    private static final int LONGEST_PREVIEW = 4000;

    private final Desk desk;
    private final Parent root;
    private final Lifetime shownEntries = new Lifetime();
    private final List<Leftover> leftovers;
    private int limit = SHOWN_AT_ONCE;

    @FXML
    private CustomTextField search;

    @FXML
    private Label summary;

    @FXML
    private VBox entries;

    public JournalScreen(Desk desk, Lifetime lifetime) {
        this.desk = desk;
        leftovers = Leftover.of(desk.course(), desk.notebook());
        root = Widgets.load(this, "journal.fxml");
        search.textProperty().subscribe(text -> refresh());
        lifetime.add(shownEntries::end);
    }

    public Parent root() {
        return root;
    }

    public void focus() {
        root.applyCss();
        search.requestFocus();
    }

    /** Offers to save the whole journal, as it stands in memory, as a Markdown file. */
    public static Optional<Saving.Outcome> export(Desk desk, Window owner) {
        return Saving.ask(
                owner,
                "journal.md",
                () -> MarkdownExport.of(
                                desk.course().title(),
                                Chapter.of(desk.course(), desk.notebook().entries(), ""),
                                ZoneId.systemDefault())
                        .concat(MarkdownExport.of(desk.notebook().drafts().present()))
                        .getBytes(StandardCharsets.UTF_8));
    }

    @FXML
    void export() {
        export(desk, root.getScene().getWindow()).ifPresent(outcome -> summary.setText(outcome.message()));
    }

    private void refresh() {
        List<Entry> all = desk.notebook().entries();
        List<Chapter> chapters = Chapter.of(desk.course(), all, search.getText());
        int found =
                chapters.stream().mapToInt(chapter -> chapter.entries().size()).sum();
        String total = all.size() + (all.size() == 1 ? " entry" : " entries");
        summary.setText(
                all.isEmpty() && leftovers.isEmpty()
                        ? "Nothing here yet. Answer a prompt at the end of a lesson, or open Notes and write your own."
                        : search.getText().isBlank() ? total : found + " of " + total + " found");
        shownEntries.end();
        entries.getChildren().clear();
        int left = limit;
        for (Chapter chapter : chapters) {
            if (left > 0) {
                entries.getChildren().add(Widgets.label(chapter.title(), "chapter"));
                chapter.entries().stream()
                        .limit(left)
                        .forEach(entry -> entries.getChildren().add(card(entry)));
                left -= chapter.entries().size();
            }
        }
        Query query = new Query(search.getText());
        List<Leftover> gone =
                leftovers.stream().filter(leftover -> leftover.matches(query)).toList();
        if (left > 0 && !gone.isEmpty()) {
            entries.getChildren()
                    .addAll(
                            Widgets.label("No longer in the course", "chapter"),
                            Widgets.label(
                                    "These tasks were taken out of their lessons. Your last answer to each is kept here.",
                                    "aside"));
            gone.stream().limit(left).forEach(leftover -> entries.getChildren().add(new LeftoverCard(leftover)));
        }
        if (found + gone.size() > limit) {
            entries.getChildren().add(Widgets.button("Show more", () -> {
                limit += SHOWN_AT_ONCE;
                refresh();
            }));
        }
    }

    private Node card(Entry entry) {
        Optional<Course.Listing> listing = desk.course().find(entry.place().lesson());
        String date = Chapter.date(entry.updated(), ZoneId.systemDefault());
        VBox card = Styles.classed(
                new VBox(Widgets.label((entry.isNote() ? "Note · " : "") + date, "date")), "card", "entry");
        if (!entry.prompt().isEmpty()) {
            card.getChildren()
                    .add(Styles.classed(
                            listing.map(known -> prompt(entry, known)).orElseGet(() -> Widgets.label(entry.prompt())),
                            "ask"));
        }
        String text = entry.text();
        Label preview = Widgets.label(
                text.length() > LONGEST_PREVIEW ? text.substring(0, LONGEST_PREVIEW) + "…" : text, "entry-text");
        FlowPane actions = Widgets.row();
        Button edit = Widgets.button("Edit", Feather.EDIT_2, () -> {}, "quiet", "small");
        edit.setOnAction(event -> {
            EntryEditor editor = new EntryEditor(entry, "Entry of " + date, desk, shownEntries);
            card.getChildren().set(card.getChildren().indexOf(preview), editor);
            actions.getChildren().remove(edit);
            editor.focus();
        });
        actions.getChildren().add(edit);
        listing.ifPresent(known -> actions.getChildren()
                .add(Widgets.button(
                        "Go to the lesson",
                        Feather.BOOK_OPEN,
                        () -> desk.navigator().openLesson(known, entry.place().block()),
                        "quiet",
                        "small")));
        desk.notebook().runOf(entry).ifPresent(run -> addRun(card, actions, run, entry));
        Styles.show(preview, !text.isEmpty());
        card.getChildren().addAll(preview, actions);
        return card;
    }

    private void addRun(VBox card, FlowPane actions, KeptRun run, Entry entry) {
        ImageView picture = new ImageView(
                new Image(new ByteArrayInputStream(Base64.getMimeDecoder().decode(run.picture()))));
        picture.setPreserveRatio(true);
        picture.setAccessibleText("A picture of this run. " + entry.prompt());
        picture.fitWidthProperty()
                .bind(search.getParent()
                        .layoutBoundsProperty()
                        .map(row -> Math.max(
                                1, row.getWidth() - 2.6 * desk.look().getValue().em())));
        card.getChildren().add(picture);
        Button reopen = Widgets.button(
                "Reopen live", Feather.PLAY, () -> desk.navigator().openRun(run), "small");
        ToggleButton remove = Styles.classed(new ToggleButton("Remove the run"), "quiet", "small");
        remove.setOnAction(event -> {
            if (remove.isSelected()) {
                desk.notebook().remove(run);
            } else {
                desk.notebook().keep(run);
            }
            remove.setText(remove.isSelected() ? "Undo" : "Remove the run");
            Styles.show(picture, !remove.isSelected());
            reopen.setDisable(remove.isSelected());
        });
        actions.getChildren().add(0, reopen);
        actions.getChildren().add(remove);
    }

    private Node prompt(Entry entry, Course.Listing listing) {
        return new Prose(desk, desk.course().lesson(listing), shownEntries, block -> new Region())
                .markdown(entry.prompt());
    }
}
