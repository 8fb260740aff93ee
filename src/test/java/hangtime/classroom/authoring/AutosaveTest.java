package hangtime.classroom.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.classroom.authoring.Autosave.Beat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AutosaveTest {
    private static final String FIRST = "one\ntwo\nthree\n";

    @TempDir
    Path folder;

    private Path course;
    private Path file;
    private CourseEditor editor;
    private Autosave autosave;

    @BeforeEach
    void open() throws IOException {
        course = Files.createDirectory(folder.resolve("course"));
        file = Files.writeString(course.resolve("a.md"), FIRST);
        editor = new CourseEditor(course, "a.md");
        autosave = new Autosave(editor);
    }

    @Test
    void textIsSavedOnceAWholeBeatPassesWithNoTyping() {
        autosave.typed("new");
        assertThat(autosave.beat()).isEqualTo(Beat.WAITED);
        assertThat(file).hasContent(FIRST);
        assertThat(autosave.beat()).isEqualTo(Beat.SYNCED);
        assertThat(file).hasContent("new");
        assertThat(autosave.beat()).isEqualTo(Beat.RESTED);
    }

    @Test
    void someoneWhoNeverPausesIsStillSavedAgainAndAgain() {
        for (int beat = 1; beat <= 3 * Autosave.MOST_BEATS_UNSAVED; beat++) {
            autosave.typed("draft " + beat);
            autosave.beat();
            assertThat(editor.isSaved()).isEqualTo(beat % Autosave.MOST_BEATS_UNSAVED == 0);
        }
    }

    @Test
    void aSaveThatFailedIsTriedAgainWithNoMoreTyping() throws IOException {
        Path away = Files.move(course, folder.resolve("unplugged"));
        autosave.typed("new");
        assertThat(autosave.save()).isFalse();
        Files.move(away, course);

        for (int beat = 1; beat < Autosave.MOST_BEATS_UNSAVED; beat++) {
            assertThat(autosave.beat()).isEqualTo(Beat.WAITED);
        }
        assertThat(autosave.beat()).isEqualTo(Beat.SYNCED);
        assertThat(file).hasContent("new");
    }

    @Test
    void anotherEditorsSaveIsTakenInOnce() throws IOException {
        Files.writeString(file, "theirs\n");
        autosave.filesChanged();
        assertThat(autosave.beat()).isEqualTo(Beat.SYNCED);
        assertThat(editor.text()).isEqualTo("theirs\n");
        assertThat(autosave.beat()).isEqualTo(Beat.RESTED);
    }

    @Test
    void anotherEditorsSaveDuringTypingLosesNeitherText() throws IOException {
        autosave.typed("mine\ntwo\nthree\n");
        Files.writeString(file, "one\ntwo\ntheirs\n");
        autosave.filesChanged();
        autosave.beat();
        autosave.beat();
        assertThat(file).hasContent("mine\ntwo\ntheirs\n");
    }
}
