package hangtime.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hangtime.journal.Bookmark;
import hangtime.journal.Entry;
import hangtime.journal.KeptRun;
import hangtime.journal.Notebook;
import hangtime.journal.Place;
import hangtime.journal.Profile;
import hangtime.text.BadInputException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProfilesTest {
    private static final Place PLACE = new Place("gravity", "surprise");

    private final Computer computer;

    ProfilesTest(@TempDir Path folder) {
        computer = new Computer(folder);
    }

    @AfterEach
    void close() {
        computer.close();
    }

    private Notebook addAda() {
        Notebook first = computer.restart();
        first.write(first.answerTo(PLACE, "Why?"), "Mine.");
        computer.profiles().create("Ada").join();
        Notebook ada = computer.switchTo("Ada");
        assertThat(ada.entries()).isEmpty();
        ada.write(ada.answerTo(PLACE, "Why?"), "Ada's.");
        return ada;
    }

    @Test
    void aLoneStudentIsNotAskedWhoTheyAre() {
        assertThat(computer.restart().opening().shared()).isFalse();
    }

    @Test
    void profilesKeepTheirWorkApartAndNoneOpensUnasked() {
        Notebook ada = addAda();
        ada.addAttempt(PLACE, 1, "42", true);
        ada.setPreference("theme", "dark");
        ada.setBookmark(new Bookmark("gravity", 3));
        ada.runs().keep(new KeptRun("id", "Setup", "use=fall", ""));
        Notebook nobodys = computer.restart();
        assertThat(nobodys.entries()).isEmpty();
        assertThat(nobodys.opening().shared()).isTrue();
        assertThat(computer.switchTo("Ada").entries()).extracting(Entry::text).containsExactly("Ada's.");

        Notebook first = computer.switchTo("Student");
        assertThat(first.entries()).extracting(Entry::text).containsExactly("Mine.");
        assertThat(first.history())
                .filteredOn(attempt -> attempt.place().equals(PLACE))
                .isEmpty();
        assertThat(first.runs().setups()).isEmpty();
        assertThat(first.bookmark()).isEmpty();
        assertThat(first.preference("theme")).isEmpty();
    }

    @Test
    void aRenamedProfileKeepsItsWorkAndItsOwnSeeds() {
        long seed = addAda().seed(PLACE);
        computer.profiles().rename(computer.profile("Ada"), "O'Neil").join();
        computer.restart();
        Notebook renamed = computer.switchTo("O'Neil");
        assertThat(renamed.answerTo(PLACE, "").text()).isEqualTo("Ada's.");
        assertThat(renamed.seed(PLACE))
                .isEqualTo(seed)
                .isNotEqualTo(renamed.seed(new Place("gravity", "other")))
                .isNotEqualTo(computer.switchTo("Student").seed(PLACE));
    }

    @Test
    void aDeletedProfileComesBackWithItsWork() {
        addAda();
        computer.profiles().setDeleted(computer.profile("Ada"), true).join();
        assertThat(computer.restart().opening().shared())
                .as("Ada may still sit down here")
                .isTrue();
        assertThat(computer.switchTo("Student").answerTo(PLACE, "").text()).isEqualTo("Mine.");
        computer.profiles().setDeleted(computer.profile("Ada"), false).join();
        assertThat(computer.switchTo("Ada").answerTo(PLACE, "").text()).isEqualTo("Ada's.");
    }

    @Test
    void aNameHasToTellItsOwnerFromTheOthers() {
        List<Profile> others = List.of(new Profile("1", "Ada L", true));
        assertThat(Profile.checkedName("  Bo \t Li ", others)).isEqualTo("Bo Li");
        for (String name : List.of(" ", "ada  l", "x".repeat(61))) {
            assertThatThrownBy(() -> Profile.checkedName(name, others)).isInstanceOf(BadInputException.class);
        }
    }
}
