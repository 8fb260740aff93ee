package hangtime.classroom.marking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hangtime.classroom.Pupil;
import hangtime.classroom.homework.Homework;
import hangtime.classroom.homework.SetHomework;
import hangtime.classroom.report.ReportSection;
import hangtime.classroom.report.Student;
import hangtime.text.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Ada and Ben have handed in. Cy's file comes late, under the same name as Ben's. */
class LoneHandInTest {
    private static final String BENS = "Ben Okri.hangtime";

    @TempDir
    Path folder;

    private Week week;
    private Pupil teacher;
    private SetHomework set;
    private Path late;

    @BeforeEach
    void collect() throws IOException {
        week = new Week(folder).withAdaAndBen();
        teacher = new Pupil(folder.resolve("teacher"));
        set = new SetHomework(teacher.notebook);
        try (Pupil cy = new Pupil(week.data("Cy"))) {
            late = Files.write(folder.resolve(BENS), cy.writes("Cy’s answer").handIn("Cy"));
        }
    }

    @AfterEach
    void close() {
        teacher.close();
    }

    private CollectedWork read(CollectedWork work) {
        work.take(work.read(week.course, work.folder().orElseThrow()).get());
        return work;
    }

    private CollectedWork alone() {
        return read(new CollectedWork(teacher.notebook, late));
    }

    private LoneHandIn.Offer offer() {
        return alone().loneHandIn().orElseThrow().offers().get(0);
    }

    private SetHomework.Entry setHomework() {
        return set.add(week.homework, Optional.empty());
    }

    private SetHomework.Entry takeTo(Path handIns) {
        LoneHandIn lone = alone().loneHandIn().orElseThrow();
        return lone.collectFrom(offer(), lone.copyFor(offer(), handIns).handIns());
    }

    private List<String> namesIn(CollectedWork work) {
        return read(work).marking().orElseThrow().students().stream()
                .map(Student::name)
                .toList();
    }

    private void setOther(String id, String course, String task, boolean game) {
        List<Homework.Part> parts = List.of(new Homework.Part("one", List.of(task)));
        set.add(new Homework(id, course, "", id, Optional.empty(), "", parts, game), Optional.empty());
    }

    @Test
    void onlyHomeworkThatTheStudentHasBegunIsOffered() {
        setOther("untried", "tiny", "mass", false);
        setOther("no-game", "tiny", "mass", true);
        setOther("elsewhere", "another", "surprise", false);
        assertThat(alone().loneHandIn().orElseThrow().offers()).isEmpty();
        assertThat(alone().firstSection()).isEqualTo(ReportSection.STUDENTS);

        SetHomework.Entry begun = setHomework();
        assertThat(alone().loneHandIn().orElseThrow().offers()).containsExactly(new LoneHandIn.Offer(begun));
        assertThat(alone().firstSection()).isEqualTo(ReportSection.MARK);
    }

    @Test
    void itJoinsTheClassOnceAndReplacesNobodysFile() throws IOException {
        set.keep(setHomework().withHandIns(week.handIns));
        byte[] bens = Files.readAllBytes(week.handIns.resolve(BENS));
        assertThat(offer().folder()).contains(week.handIns);

        takeTo(week.handIns);
        CollectedWork work = new CollectedWork(teacher.notebook, Optional.of(takeTo(week.handIns)));

        assertThat(week.handIns.toFile().list())
                .containsExactlyInAnyOrder("Ada Lovelace.hangtime", BENS, "Ben Okri (2).hangtime");
        assertThat(week.handIns.resolve(BENS)).hasBinaryContent(bens);
        assertThat(namesIn(work)).containsExactly("Ada Lovelace", "Ben Okri", "Cy");
        assertThat(work.studentWhoSigned(alone().loneHandIn().orElseThrow().student()))
                .map(Student::name)
                .contains("Cy");
    }

    @Test
    void aClassThatCameInAZipGetsAFolderOfItsOwnAndNoneOfTheFilesBesideIt() throws IOException {
        Path zip = folder.resolve("class.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            out.putNextEntry(new ZipEntry(BENS));
            Files.copy(week.handIns.resolve(BENS), out);
        }
        CollectedWork openEarlier = new CollectedWork(
                teacher.notebook, Optional.of(set.keep(setHomework().withHandIns(zip))));
        assertThat(offer().folder()).isEmpty();
        assertThat(offer().explanation()).contains("class.zip", "copies of the zip");

        Files.copy(
                week.handIns.resolve("Ada Lovelace.hangtime"),
                Files.createDirectory(folder.resolve("class and late hand-ins")).resolve("Ada"));
        takeTo(folder);
        openEarlier.returnToHandIns();

        assertThat(namesIn(openEarlier)).containsExactly("Ben Okri", "Cy");
    }

    @Test
    void aFileThatIsInTheChosenFolderIsNotCopied() throws IOException {
        setHomework();
        assertThat(offer().folder()).isEmpty();
        late = Files.move(
                late, Files.createDirectory(week.handIns.resolve("late")).resolve("Cy"));

        assertThat(takeTo(week.handIns).collects(late)).isTrue();
        assertThat(week.handIns.resolve("Cy")).doesNotExist();
    }

    @Test
    void aFolderThatHasGoneIsNotMadeAgainWithoutTheClass() {
        Path gone = folder.resolve("unplugged");
        set.keep(setHomework().withHandIns(gone));
        assertThat(offer().folder()).isEmpty();
        assertThat(offer().explanation()).contains("not there now");

        assertThatThrownBy(() -> takeTo(gone))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("was not copied");
        assertThat(gone).doesNotExist();
    }

    @Test
    void aFolderChosenAfterwardsIsNoLongerOneStudentsFile() {
        CollectedWork work = alone();
        assertThat(work.canMakeHomework()).isFalse();
        work.take(work.read(week.course, week.handIns).get());
        assertThat(work.loneHandIn()).isEmpty();
        assertThat(work.canMakeHomework()).isTrue();
    }
}
