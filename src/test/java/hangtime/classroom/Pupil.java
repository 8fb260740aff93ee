package hangtime.classroom;

import static java.util.stream.Collectors.joining;

import hangtime.classroom.handin.HandIn;
import hangtime.classroom.handin.HandInReader;
import hangtime.classroom.handin.HandInWriter;
import hangtime.course.ConceptCheck;
import hangtime.course.Course;
import hangtime.course.task.Quiz;
import hangtime.io.course.DesktopFiles;
import hangtime.journal.AttemptPlace;
import hangtime.journal.Entry;
import hangtime.journal.Merge;
import hangtime.journal.Notebook;
import hangtime.journal.Place;
import hangtime.journal.Portfolio;
import hangtime.journal.Profile;
import hangtime.store.Notebooks;
import hangtime.store.Store;
import hangtime.store.Transfer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A student at a computer of their own, for tests that need real saved work. */
public final class Pupil implements AutoCloseable {
    public static final String COURSE = """
   id: tiny
   title: A tiny course
   concept-check: check.md
   misconceptions:
     heavier: {title: Heavier things fall faster, see: one.md#throw}
   lessons: [one.md, two.md]
   """;

    static final String ONE = """
   # Falling

   ```sim
   {id: throw, title: One throw, use: launch}
   ```

   ```quiz
   id: mass
   ask: Which lands first?
   choices: [{text: Heavy, misconception: heavier}, {text: Both, correct: true}, Light]
   ```

   ```quiz
   id: speed
   ask: How fast after {{t}} s at 10 m/s²?
   vary: {t: [2, 3]}
   answer: 10 * t
   mistakes: [{answer: 10, why: It keeps gaining., misconception: constant}]
   ```

   ```predict
   id: guess
   ask: How far?
   answer: 200
   sim: {use: launch}
   ```

   ```journal
   {id: surprise, ask: What surprised you?}
   ```
   """;

    /** With gravity 1000, a peak of 125 px needs a speed of sqrt(2 × 1000 × 125) = 500 straight up. */
    public static final String TWO = """
   # Jumping

   ```challenge
   id: reach
   ask: Reach 120 px.
   sim: {use: launch, set: {gravity: 1000, speed: 100, angle: 90}, controls: [speed]}
   goals: [{measure: peak, at-least: 120}]
   solution: {speed: 500}
   ```
   """;

    static final String CHECK = IntStream.rangeClosed(1, 4)
            .mapToObj(n -> "```quiz\n{id: c" + n + ", ask: 'Which?', choices: [{text: A, correct: true}, B]}\n```\n")
            .collect(joining("\n"));

    public final Store store;
    public Notebook notebook;
    private Instant now = Instant.parse("2027-01-04T09:00:00Z");
    private final String course;

    private final Clock clock = new Clock() {
        @Override
        public ZoneId getZone() {
            return ZoneOffset.UTC;
        }

        @Override
        public Clock withZone(ZoneId zone) {
            return this;
        }

        @Override
        public Instant instant() {
            now = now.plusSeconds(1);
            return now;
        }
    };

    public Pupil(Path data) {
        this(data, "tiny");
    }

    public Pupil(Path data, String course) {
        this.course = course;
        store = new Store(data);
        reopen();
    }

    public static Course writeCourse(Path folder) throws IOException {
        Files.createDirectories(folder);
        Files.writeString(folder.resolve("course.yml"), COURSE);
        Files.writeString(folder.resolve("one.md"), ONE);
        Files.writeString(folder.resolve("two.md"), TWO);
        Files.writeString(folder.resolve("check.md"), CHECK);
        return Course.read(DesktopFiles.at(folder));
    }

    public void reopen() {
        notebook = Notebooks.open(store, course, clock).join();
    }

    public void switchTo(Profile profile) {
        notebook = Notebooks.open(store, course, clock, profile).join().orElseThrow();
    }

    public Pupil onDay(int day) {
        now = Instant.parse("2027-01-04T09:00:00Z").plus(day, ChronoUnit.DAYS);
        return this;
    }

    /** Every answer claims to be right, so that only marking it again can tell. */
    public Pupil answers(String lesson, String block, long seed, String... answers) {
        for (String answer : answers) {
            notebook.addAttempt(new Place(lesson, block), seed, answer, true);
        }
        return this;
    }

    public Pupil writes(String text) {
        notebook.write(notebook.answerTo(new Place("one", "surprise"), "What surprised you?"), text);
        return this;
    }

    public Pupil notes(String text) {
        notebook.write(notebook.newNote("one"), text);
        return this;
    }

    public Pupil sits(Course from, ConceptCheck.Round round, String answers) {
        List<Quiz> questions = from.conceptCheck().orElseThrow().questions();
        for (int i = 0; i < answers.length(); i++) {
            notebook.addAttempt(
                    new AttemptPlace.InConceptCheck(questions.get(i).id(), round),
                    0,
                    answers.substring(i, i + 1),
                    true);
        }
        return this;
    }

    public Profile profile() {
        return notebook.portfolio().profile();
    }

    public byte[] handIn(String name) {
        return HandInWriter.bytes(HandIn.forTeacher(
                notebook.portfolio(), name, entry -> !entry.isNote(), Optional.empty(), clock.instant()));
    }

    public HandIn fullCopy() throws IOException {
        Portfolio all = new Transfer(store).take(profile()).join().orElseThrow();
        return HandInReader.read(
                new ByteArrayInputStream(HandInWriter.bytes(HandIn.fullCopy(all, "Ada", clock.instant()))));
    }

    public Merge.Outcome imports(HandIn copy, Profile into) {
        Merge.Outcome outcome =
                new Transfer(store).bring(copy.portfolio(), into).join().orElseThrow();
        switchTo(outcome.profile());
        return outcome;
    }

    public List<String> texts() {
        return notebook.entries().stream().map(Entry::text).toList();
    }

    @Override
    public void close() {
        store.close();
    }
}
