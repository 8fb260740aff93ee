package hangtime.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hangtime.classroom.classlist.ListReading;
import hangtime.classroom.classlist.Sheet;
import hangtime.classroom.handin.Contents;
import hangtime.classroom.handin.HandInReader;
import hangtime.classroom.report.ClassList;
import hangtime.classroom.report.ClassReport;
import hangtime.classroom.report.Gradebook;
import hangtime.classroom.report.Marks;
import hangtime.classroom.report.ReportPage;
import hangtime.course.ConceptCheck;
import hangtime.course.Course;
import hangtime.course.task.Posed;
import hangtime.course.task.Task;
import hangtime.fuzz.Fuzzer;
import hangtime.journal.Place;
import hangtime.journal.Seen;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MutatedClassFilesTest {
    @TempDir
    Path folder;

    @Test
    void aClassListIsReadOrRefused() throws Exception {
        List<String> lists = List.of(
                "Ada Lovelace\n2. Émile Borel\n",
                "sep=;\nClass 9\nFirst name;Surname;Email\nAda;\"Lovelace\";a@example.org\n",
                "Name\tId\n\"Lovelace, Ada\"\t12\n");
        new Fuzzer("class-list", lists, "\"\" | Name Last sep=")
                .run(
                        250,
                        input -> assertThat(ListReading.guess(
                                                Sheet.read(Files.write(folder.resolve("class.csv"), input)),
                                                List.of("Ada Lovelace"))
                                        .names())
                                .noneMatch(String::isEmpty));
    }

    @Test
    void aHandInIsMarkedOrSkippedWithAReason() throws Exception {
        Course course = Pupil.writeCourse(folder.resolve("course"));
        Path inbox = Files.createDirectory(folder.resolve("inbox"));
        String sound;
        try (Pupil pupil = new Pupil(folder.resolve("data"))) {
            pupil.answers("one", "mass", 0, "Heavy")
                    .answers("one", "speed", 1, "30")
                    .answers("one", "guess", 0, "150")
                    .answers("two", "reach", 0, "speed=500")
                    .writes("It fell.")
                    .sits(course, ConceptCheck.Round.BEFORE, "A")
                    .sits(course, ConceptCheck.Round.AFTER, "B");
            for (Course.Listing lesson : course.listings()) {
                for (Task task : course.lesson(lesson).tasks()) {
                    String answer =
                            task.id().equals("mass") ? "Both" : task.id().equals("reach") ? "speed=400" : "20";
                    Posed.of(task, 0)
                            .ifPresent(posed -> pupil.notebook.addAttempt(
                                    new Place(lesson.id(), task.id()),
                                    0,
                                    answer,
                                    Seen.of(posed, answer, posed.mark(answer).credit())));
                }
            }
            sound = new String(pupil.handIn("Ada"), UTF_8);
        }
        String full = Files.readString(Path.of("src/test/resources/hand-in-1.hangtime"))
                .replace("\"hangtime\"", "\"tiny\"");
        new Fuzzer("hand-in", List.of(sound, full), "null true [] {} \\u0000 \\ud800 \\n \"\"").run(150, input -> {
            Path file = Files.write(inbox.resolve("ada.hangtime"), input);
            Marks marks = Marks.of(course, inbox);
            assertThat(marks.students().size() + marks.skipped().size()).isEqualTo(1);
            ClassReport report = ClassReport.of(marks, course.listings(), ClassList.NONE);
            assertThat(ReportPage.html(report, ZoneOffset.UTC)).contains("</html>");
            assertThat(Gradebook.csv(report, ',', ZoneOffset.UTC)).isNotEmpty();
            assertThat(Contents.summary(HandInReader.read(file))).isNotBlank();
        });
    }
}
