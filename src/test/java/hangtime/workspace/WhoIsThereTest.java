package hangtime.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.classroom.homework.Homework;
import hangtime.classroom.homework.SetHomework;
import hangtime.course.Course;
import hangtime.journal.Portfolio;
import hangtime.journal.Profile;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WhoIsThereTest extends OnAFolder {
    @Test
    void aLoneStudentIsNeitherAskedNorNamed() throws IOException {
        here.restart();
        assertThat(here.texts()).containsExactly("mass cancels");
        assertThat(here.working().nameToShow()).isEmpty();
    }

    @Test
    void aSecondProfileMakesTheStartAskAndKeepsWorkApart() throws IOException {
        here.add("Ben");
        here.restart();
        assertThat(here.isAsking()).isTrue();
        here.choose("Ben");
        assertThat(here.working().nameToShow().map(Profile::name)).contains("Ben");
        assertThat(here.texts()).isEmpty();
    }

    @Test
    void aProfileThatHasSetHomeworkIsNotOfferedAsStudent() {
        here.workspace.askWho();
        here.choose("Student");
        setHomework();
        here.add("Ben");
        here.choose("Teacher");
        assertThat(here.texts()).containsExactly("mass cancels");
    }

    @Test
    void aProfileThatSetsHomeworkInASharedFolderIsNamedByTheNextStart() throws IOException {
        here.add("Ben");
        here.restart();
        here.choose("Student");
        // The window listens too, to count the work.
        here.working().notebook().onChange(() -> {});
        setHomework();
        here.restart();
        here.choose("Teacher");
        assertThat(here.texts()).containsExactly("mass cancels");
    }

    @Test
    void aStudentWhoHasGivenANameKeepsItAfterTryingToSetHomework() {
        here.working().notebook().setPreference(Portfolio.SIGNATURE, "Amy");
        setHomework();
        here.add("Ben");
        here.choose("Student");
        assertThat(here.working().notebook().portfolio().knownAs()).isEqualTo("Amy");
    }

    private void setHomework() {
        Course course = here.workspace.course();
        new SetHomework(here.working().notebook())
                .add(Homework.of(course, course.listings(), Optional.empty(), ""), Optional.empty());
    }

    @Test
    void aDeletedProfileComesBackWithItsWork() {
        here.add("Ben");
        here.setDeleted("Student", true);
        here.setDeleted("Student", false);
        here.choose("Student");
        assertThat(here.texts()).containsExactly("mass cancels");
    }

    @Test
    void thereIsNoWayBackToADeletedProfile() {
        here.add("Ben");
        here.workspace.askWho();
        assertThat(here.canGoBack()).isTrue();
        here.setDeleted("Ben", true);
        assertThat(here.canGoBack()).isFalse();
    }

    @Test
    void aFolderInWhichYourProfileWasDeletedDoesNotOpenTheOtherStudentsWork() throws IOException {
        elsewhere.start().moveTo(drive);
        elsewhere.add("Ben");
        elsewhere.note("Ben's secret");
        elsewhere.setDeleted("Student", true);
        elsewhere.close();

        here.moveTo(drive);
        assertThat(here.isAsking()).isTrue();
        here.restart();
        assertThat(here.isAsking()).isTrue();
        assertThat(here.shown).noneMatch(notebook -> notebook.belongsTo(here.profile("Ben")));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSharedComputerStillAsksAfterItsFileIsDamaged(boolean whileOpen) throws IOException {
        here.add("Ben");
        here.restart();
        here.choose("Ben");
        here.note("Ben's secret");
        if (!whileOpen) {
            here.close();
        }
        Login.damage(data);

        here.restart();
        assertThat(here.isAsking()).isTrue();
        here.restoreWhatIsOffered();
        assertThat(here.isAsking()).isTrue();
        assertThat(here.names()).containsExactly("Ben", "Student");
        here.choose("Student");
        assertThat(here.texts()).containsExactly("mass cancels");
    }

    @Test
    void aFolderFromAnEarlierVersionStillAsksAfterItsFileIsDamaged() throws IOException {
        here.add("Ben");
        here.note("Ben's secret");
        here.close();
        Files.delete(data.resolve("profiles.properties"));
        Login.damage(data);
        assertThat(here.start().isAsking()).isTrue();
    }

    @Test
    void aClassIsAskedWhoIsThereWhenItsFolderComesBack() throws IOException {
        here.add("Ben");
        startWithTheFolderAway();
        here.answer("Ben");
        bringTheFolderBack();
        assertThat(here.news).singleElement().asString().contains("in the profile called Unclaimed work");
        assertThat(here.isAsking()).isTrue();
        here.choose("Student");
        assertThat(here.texts()).containsExactly("mass cancels");
    }
}
