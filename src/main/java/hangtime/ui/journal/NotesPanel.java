package hangtime.ui.journal;

import hangtime.course.Course;
import hangtime.journal.Chapter;
import hangtime.journal.Entry;
import hangtime.study.EntryPresenter;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.ScreenContext;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The free notes of the lesson that is open. */
public final class NotesPanel {
    private static final int SHOWN_AT_ONCE = 10;

    private final ScreenContext context;
    private final String lesson;
    private final Lifetime lifetime;
    private final Runnable close;
    private final Runnable openJournal;
    private final Parent root;
    private final List<EntryEditor> editors = new ArrayList<>();

    @FXML
    private Label lessonTitle;

    @FXML
    private VBox notes;

    public NotesPanel(
            ScreenContext context, Course.Listing lesson, Lifetime lifetime, Runnable close, Runnable openJournal) {
        this.context = context;
        this.lesson = lesson.id();
        this.lifetime = lifetime;
        this.close = close;
        this.openJournal = openJournal;
        root = Widgets.load(this, "notes.fxml");
        lessonTitle.setText(lesson.title());
        showLatest(context.notebook().entries().stream()
                .filter(entry -> entry.isNote() && entry.place().lesson().equals(lesson.id()))
                .toList());
        if (editors.isEmpty()) {
            add(context.notebook().newNote(lesson.id()));
        }
    }

    public Parent root() {
        return root;
    }

    public void focus() {
        // What a scroll pane holds joins the scene only once the pane has its skin.
        root.applyCss();
        editors.get(editors.size() - 1).focus();
    }

    @FXML
    void newNote() {
        if (!editors.get(editors.size() - 1).isEmpty()) {
            add(context.notebook().newNote(lesson));
        }
        focus();
    }

    @FXML
    void close() {
        close.run();
    }

    @FXML
    void openJournal() {
        openJournal.run();
    }

    /** Puts the last few of these above the notes on show, with a button for the rest. */
    private void showLatest(List<Entry> hidden) {
        int first = Math.max(0, hidden.size() - SHOWN_AT_ONCE);
        for (int index = first; index < hidden.size(); index++) {
            editors.add(index - first, editorAt(index - first, hidden.get(index)));
        }
        if (first > 0) {
            Runnable more = () -> {
                notes.getChildren().remove(0);
                showLatest(hidden.subList(0, first));
                editors.get(0).focus();
            };
            notes.getChildren().add(0, Widgets.button("Show earlier notes", more, "small", "earlier-notes"));
        }
    }

    private void add(Entry note) {
        editors.add(editorAt(notes.getChildren().size(), note));
    }

    private EntryEditor editorAt(int position, Entry note) {
        String heading = Chapter.date(note.created(), ZoneId.systemDefault())
                + (note.prompt().isEmpty() ? "" : "\n" + note.prompt());
        EntryEditor editor =
                new EntryEditor(new EntryPresenter(context.notebook(), note), "Note of " + heading, context, lifetime);
        notes.getChildren().add(position, Styles.classed(new VBox(Widgets.label(heading, "date"), editor), "note"));
        return editor;
    }
}
