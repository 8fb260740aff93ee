package hangtime.classroom.report;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import hangtime.classroom.handin.HandIn;
import hangtime.classroom.handin.HandInWriter;
import hangtime.course.Course;
import hangtime.io.course.DesktopFiles;
import hangtime.journal.Attempt;
import hangtime.journal.Place;
import hangtime.journal.Portfolio;
import hangtime.journal.Profile;
import hangtime.journal.Work;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How the report counts first answers to each kind of question. */
class SpreadTest {
    @TempDir
    Path folder;

    /** Students take the first two draws in turn. */
    private ClassReport answered(String quizzes, List<String> blocks, String... answers) throws IOException {
        Path lesson = Files.writeString(folder.resolve("one.md"), "# One\n\n" + quizzes);
        Course course = Course.read(DesktopFiles.at(lesson));
        Path inbox = Files.createDirectory(folder.resolve("inbox"));
        for (int i = 0; i < answers.length; i++) {
            Place place = new Place(course.listings().get(0).id(), blocks.get(i % blocks.size()));
            Attempt attempt = new Attempt("try " + i, place, i % 2, answers[i], false, Instant.EPOCH);
            Work work = new Work(course.id(), List.of(attempt), List.of(), List.of(), List.of(), Optional.empty());
            Portfolio all = new Portfolio(new Profile("id " + i, "Student " + i, false), List.of(work), Map.of());
            Files.write(inbox.resolve("file " + i), HandInWriter.bytes(new HandIn(all, Instant.EPOCH, false)));
        }
        return ClassReport.of(Marks.of(course, inbox), course.listings(), ClassList.NONE);
    }

    private static String quiz(String id, String key) {
        return "```quiz\n{id: " + id + ", ask: Which, " + key + "}\n```\n";
    }

    private Spread spread(String key, String... answers) throws IOException {
        return answered(quiz("q", key), List.of("q"), answers)
                .questions()
                .get(0)
                .spread();
    }

    @Test
    void aSketchOfAWrongShapeCountsTowardsItsMisconception() throws IOException {
        String block = """
                ```predict
                id: p
                ask: Sketch the speed.
                sketch: speed
                sim: {use: fall, set: {air: none}}
                mistakes: [{answer: 980, why: It starts at rest., misconception: one-speed}]
                ```
                """;
        String level = "700 ".repeat(21).strip();
        String straight =
                IntStream.rangeClosed(0, 20).mapToObj(point -> "" + 110 * point).collect(joining(" "));
        assertThat(answered(block, List.of("p"), level, straight).misconceptions())
                .extracting(idea -> idea.name() + ": " + idea.summary())
                .containsExactly("one-speed: 1 of the 2 who were asked");
    }

    private static List<String> lines(Spread spread) {
        return spread.shares().stream()
                .map(share -> share.count() + " " + share.verdict() + ": " + share.answer())
                .toList();
    }

    @Test
    void shortAnswersThatDifferInCaseAreOne() throws IOException {
        assertThat(lines(spread("accept: [gravity]", "Gravity", "GRAVITY", "air", "Air", "AIR")))
                .containsExactly("3 wrong: air", "2 right: gravity");
    }

    @Test
    void numbersInOneRangeAreOneWhateverTheDraw() throws IOException {
        assertThat(lines(spread(
                        "vary: {t: [2, 30]}, answers: [{answer: 2*t, within: 1}, {answer: t, within: 0.5, credit: 50%}]",
                        "4.5", "59", "4", "30.2", "2", "4")))
                .containsExactly("3 right: 4 ± 1", "2 partly right: 2 ± 0.5", "1 wrong: *Another number*");
    }

    @Test
    void matchesAreShownAsTheyWouldBeInTheFirstDraw() throws IOException {
        assertThat(lines(spread(
                        "vary: {t: [2, 30]}, pairs: [{text: a, match: '{{2*t}}'}, {text: b, match: '{{t}}'}]",
                        "a\t2\nb\t2",
                        "a\t30\nb\t30")))
                .containsExactly("2 partly right: a → 2; b → 2", "0 right: a → 4; b → 2");
    }

    @Test
    void rarePartlyRightAnswersArePooledAndKeepTheirCredit() throws IOException {
        Spread spread = spread(
                "accept: [yes, {answer: 'm*', credit: 50%}]", "ma", "mb", "mc", "md", "me", "mf", "mg", "mh", "mi");
        assertThat(lines(spread)).hasSize(9).contains("2 partly right: *Other partly right answers*");
        assertThat(spread.facility()).isEqualTo(0.5);
    }

    @Test
    void thoseWhoAvoidedAMisconceptionInAnyKindOfQuestionWereAskedAboutIt() throws IOException {
        String quizzes = quiz("a", "choices: [{text: A, correct: true}, {text: B, misconception: air}]")
                + quiz("b", "accept: [gravity], mistakes: [{answer: air, misconception: air}]")
                + quiz("c", "answers: [10, {from: 1, to: 2, credit: 0, misconception: air}]");
        assertThat(answered(quizzes, List.of("a", "b", "c"), "B", "gravity", "10")
                        .misconceptions())
                .singleElement()
                .extracting(MisconceptionResult::summary)
                .isEqualTo("1 of the 3 who were asked");
    }
}
