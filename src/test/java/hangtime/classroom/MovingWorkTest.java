package hangtime.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hangtime.classroom.handin.HandIn;
import hangtime.game.SampleGames;
import hangtime.journal.Attempt;
import hangtime.journal.Bookmark;
import hangtime.journal.Draft;
import hangtime.journal.Entry;
import hangtime.journal.Place;
import hangtime.journal.Portfolio;
import hangtime.journal.Profile;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MovingWorkTest {
    private static final Place MASS = new Place("one", "mass");
    private static final Place CODE = new Place("two", "code");

    @TempDir
    Path folder;

    private Pupil home;
    private Pupil school;

    @BeforeEach
    void open() {
        home = new Pupil(folder.resolve("home"));
        school = new Pupil(folder.resolve("school"));
    }

    @AfterEach
    void close() {
        home.close();
        school.close();
    }

    @Test
    void aFullCopyArrivesWholeUnderTheSameId() throws IOException {
        home.answers("one", "mass", 7, "Heavy", "Both").writes("Größe 😀\n=1+1").notes("Private");
        home.notebook.drafts().write(CODE, "first version");
        home.notebook.drafts().seal(CODE);
        home.notebook.drafts().write(CODE, "second version");
        SampleGames.keepInTheFormerStudio(home.notebook, "a design");
        home.notebook.setBookmark(new Bookmark("two", 1.5));
        home.notebook.setPreference("theme", "dark");
        HandIn copy = home.fullCopy();
        school.imports(copy, copy.student());
        assertThat(school.profile().id()).isEqualTo(home.profile().id());
        assertThat(school.notebook.portfolio().courses())
                .isEqualTo(home.notebook.portfolio().courses());
        assertThat(school.notebook.preference("theme")).contains("dark");
    }

    @Test
    void importingTwiceChangesNothing() throws IOException {
        home.answers("one", "mass", 0, "Both").writes("From home");
        school.onDay(1).writes("From school");
        HandIn copy = home.fullCopy();
        school.imports(copy, school.profile());
        Portfolio once = school.notebook.portfolio();
        assertThat(school.imports(copy, school.profile()).describe()).contains("already has everything");
        assertThat(school.notebook.portfolio()).isEqualTo(once);
    }

    @ParameterizedTest
    @CsvSource({"0, 1, From school, From home", "1, 0, From home, From school"})
    void theNewerEntryStandsAndTheOlderBecomesANote(int homeDay, int schoolDay, String stands, String note)
            throws IOException {
        home.onDay(homeDay).writes("From home");
        school.onDay(schoolDay).writes("From school");
        school.imports(home.fullCopy(), school.profile());
        assertThat(school.notebook.answerTo(new Place("one", "surprise"), "").text())
                .isEqualTo(stands);
        assertThat(school.notebook.entries())
                .filteredOn(Entry::isNote)
                .extracting(Entry::text)
                .containsExactly(note);
    }

    @Test
    void anEntryThatWasOnlyAddedToLeavesNoNote() throws IOException {
        home.writes("It fell");
        HandIn old = home.fullCopy();
        home.writes("It fell fast");
        home.imports(old, home.profile());
        assertThat(home.texts()).containsExactly("It fell fast");
    }

    @Test
    void anOldFreshStartDoesNotClearNewerAnswers() throws IOException {
        home.answers("one", "mass", 0, "Heavy").notebook.startAgain("one");
        school.onDay(1).answers("one", "mass", 0, "Both");
        school.imports(home.fullCopy(), school.profile());
        assertThat(school.notebook.attempts(MASS)).extracting(Attempt::answer).containsExactly("Both");
        assertThat(school.notebook.history())
                .filteredOn(attempt -> attempt.place().equals(MASS))
                .extracting(Attempt::answer)
                .containsExactly("Heavy", "Both");
    }

    @Test
    void newerCodeStaysAndOlderCodeCanBeRecovered() throws IOException {
        home.notebook.drafts().write(CODE, "old");
        SampleGames.keepInTheFormerStudio(home.notebook, "a design");
        school.onDay(1).notebook.drafts().write(CODE, "new");
        school.imports(home.fullCopy(), school.profile());
        assertThat(school.notebook.drafts().code(CODE)).contains("new");
        assertThat(school.notebook.drafts().earlier(CODE))
                .extracting(Draft::code)
                .containsExactly("old");
        assertThat(school.notebook.runs().studio()).contains("a design");
    }

    @Test
    void workBroughtIntoASecondProfileLeavesTheFirstAlone() throws IOException {
        home.answers("one", "mass", 0, "Both").notebook.drafts().write(CODE, "mine");
        Profile first = home.profile();
        home.imports(home.fullCopy(), new Profile("other", "Student", false));
        assertThat(home.profile().name()).isEqualTo("Student 2");
        assertThat(home.notebook.history())
                .filteredOn(attempt -> attempt.place().equals(MASS))
                .hasSize(1);
        home.switchTo(first);
        assertThat(home.notebook.history())
                .filteredOn(attempt -> attempt.place().equals(MASS))
                .hasSize(1);
        assertThat(home.notebook.drafts().code(CODE)).contains("mine");
    }

    @Test
    void aHandInHoldsNothingThatWasNotChosen() {
        home.writes("Shared words").notes("Secret note").notebook.drafts().write(CODE, "secret draft");
        home.notebook.drafts().seal(CODE);
        home.notebook.drafts().write(CODE, "final code");
        assertThat(new String(home.handIn("Ada"), UTF_8))
                .contains("Shared words", "final code")
                .doesNotContainIgnoringCase("secret");
    }
}
