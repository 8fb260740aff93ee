package hangtime.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.journal.Profile;
import java.io.IOException;
import java.nio.file.Files;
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
