package hangtime.ui.lesson;

import hangtime.journal.Attempt;
import hangtime.journal.Notebook;
import hangtime.journal.Place;
import hangtime.text.Numbers;
import hangtime.ui.widgets.Widgets;
import java.util.Optional;
import javafx.scene.control.Label;

/** A student's attempts at one task, and the line that counts them. */
final class Attempts {
    private final Notebook notebook;
    private final Place place;
    private final String solvedWord;
    private final Label line = Widgets.message("aside", "history");

    /** Once an attempt has succeeded, the line ends with {@code solvedWord}. */
    Attempts(Notebook notebook, Place place, String solvedWord) {
        this.notebook = notebook;
        this.place = place;
        this.solvedWord = solvedWord;
        refresh();
    }

    Label line() {
        return line;
    }

    Optional<String> latestAnswer() {
        return notebook.attempts(place).stream().map(Attempt::answer).reduce((earlier, later) -> later);
    }

    boolean isSolved() {
        return notebook.attempts(place).stream().anyMatch(Attempt::correct);
    }

    void add(long seed, String answer, boolean correct) {
        notebook.addAttempt(place, seed, answer, correct);
        refresh();
    }

    /** For a task with no random numbers, where the same answer twice running is one attempt. */
    void addUnlessRepeated(String answer, boolean correct) {
        if (!latestAnswer().equals(Optional.of(answer))) {
            add(0, answer, correct);
        }
    }

    private void refresh() {
        int count = notebook.attempts(place).size();
        line.setText(count == 0 ? "" : Numbers.counted(count, "attempt") + (isSolved() ? " · " + solvedWord : ""));
    }
}
