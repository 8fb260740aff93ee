package hangtime.benchmark;

import hangtime.classroom.handin.HandIn;
import hangtime.classroom.handin.HandInWriter;
import hangtime.course.ConceptCheck;
import hangtime.course.Course;
import hangtime.course.quiz.ChoiceKey;
import hangtime.course.quiz.Key;
import hangtime.course.quiz.NumberKey;
import hangtime.course.quiz.Verdict;
import hangtime.course.task.Challenge;
import hangtime.course.task.Guess;
import hangtime.course.task.Hunt;
import hangtime.course.task.JournalPrompt;
import hangtime.course.task.Posed;
import hangtime.course.task.Prediction;
import hangtime.course.task.Puzzle;
import hangtime.course.task.Quiz;
import hangtime.course.task.Sketch;
import hangtime.course.task.Task;
import hangtime.journal.Attempt;
import hangtime.journal.AttemptPlace;
import hangtime.journal.Draft;
import hangtime.journal.Entry;
import hangtime.journal.Event;
import hangtime.journal.Place;
import hangtime.journal.Portfolio;
import hangtime.journal.Profile;
import hangtime.journal.Seen;
import hangtime.journal.Work;
import hangtime.text.BadInputException;
import hangtime.text.Numbers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;

/** Hand-ins from a class that has worked through the built-in course, with answers drawn from a seed. */
final class MadeUpClass {
    private static final Instant START = Instant.parse("2027-01-04T09:00:00Z");

    private final Course course;
    private final Random random = new Random(1);

    MadeUpClass(Course course) {
        this.course = course;
    }

    void write(Path folder, int students) throws IOException {
        Files.createDirectories(folder);
        for (int number = 1; number <= students; number++) {
            Profile student =
                    new Profile(new UUID(random.nextLong(), random.nextLong()).toString(), "Student " + number, false);
            HandIn handIn =
                    new HandIn(new Portfolio(student, List.of(work()), Map.of()), START.plusSeconds(number), false);
            Files.write(folder.resolve(handIn.fileName()), HandInWriter.bytes(handIn));
        }
    }

    /**
     * A lab imaged from one disk: every file has the same profile and the same first tries, and then a lesson's work of
     * its own. A third of the students have not typed a name.
     */
    void writeCloned(Path folder, int students) throws IOException {
        Files.createDirectories(folder);
        List<Event> imaged = workIn(course.listings().subList(0, 1)).history();
        for (int number = 1; number <= students; number++) {
            Work work = workIn(course.listings().subList(1, 2));
            work.history().addAll(0, imaged);
            Profile student = new Profile("cloned", number % 3 == 0 ? Profile.FIRST_NAME : "Student " + number, false);
            HandIn handIn =
                    new HandIn(new Portfolio(student, List.of(work), Map.of()), START.plusSeconds(number), false);
            Files.write(folder.resolve(number + HandIn.EXTENSION), HandInWriter.bytes(handIn));
        }
    }

    private Work workIn(List<Course.Listing> lessons) {
        Work work = new Work(
                course.id(), new ArrayList<>(), new ArrayList<>(), List.of(), new ArrayList<>(), Optional.empty());
        for (Course.Listing lesson : lessons) {
            for (Task task : course.lesson(lesson).tasks()) {
                if (random.nextInt(10) > 0) {
                    add(work, new Place(lesson.id(), task.id()), task);
                }
            }
        }
        return work;
    }

    private Work work() {
        Work work = workIn(course.listings());
        for (Quiz quiz : course.conceptCheck().orElseThrow().questions()) {
            for (ConceptCheck.Round round : ConceptCheck.Round.values()) {
                Key key = quiz.pose(0).key();
                attempt(
                        work,
                        new AttemptPlace.InConceptCheck(quiz.id(), round),
                        quiz,
                        0,
                        answer(key, round == ConceptCheck.Round.AFTER ? 0.7 : 0.2));
            }
        }
        return work;
    }

    private void add(Work work, Place place, Task task) {
        long seed = random.nextInt(1_000_000);
        if (task instanceof Quiz quiz) {
            Key key = quiz.pose(seed).key();
            attempt(work, place, task, seed, answer(key, 0.4));
            attempt(work, place, task, seed, answer(key, 0.8));
        } else if (task instanceof Prediction predict) {
            attempt(work, place, task, 0, guess(predict.guess()));
        } else if (task instanceof Challenge challenge) {
            Puzzle puzzle = challenge.pose(seed);
            // A further digit on the first setting makes each student's answer one that has to be simulated afresh.
            attempt(
                    work,
                    place,
                    task,
                    seed,
                    puzzle.solution().get().replaceFirst("=(\\d+)\n", "=$1.0" + random.nextInt(1000) + "\n"));
        } else if (task instanceof Hunt hunt) {
            attempt(work, place, task, 0, pick(hunt.fixes()).id());
        } else if (task instanceof JournalPrompt prompt) {
            work.entries()
                    .add(new Entry(
                            id(),
                            place,
                            prompt.ask(),
                            "I expected one thing and saw another. ".repeat(8),
                            START,
                            START));
        } else {
            work.drafts()
                    .add(new Draft(
                            id(), place, "void step(Body body) {\n    body.vy += 980 * DT;\n}\n".repeat(4), START));
        }
    }

    private void attempt(Work work, AttemptPlace place, Task task, long seed, String answer) {
        try {
            Posed posed = Posed.of(task, seed).orElseThrow();
            Verdict verdict = posed.mark(answer);
            Optional<Seen> seen = Optional.of(Seen.of(posed, answer, verdict.credit()));
            work.history().add(new Attempt(id(), place, seed, answer, verdict.correct(), START, seen));
        } catch (BadInputException notAnAnswer) {
            // The page would not have saved it either.
        }
    }

    private String answer(Key key, double knows) {
        boolean right = random.nextDouble() < knows;
        if (key instanceof ChoiceKey choices) {
            return ChoiceKey.answer(
                    right
                            ? choices.options().stream()
                                    .filter(ChoiceKey.Option::correct)
                                    .toList()
                            : List.of(pick(choices.options())));
        }
        NumberKey number = (NumberKey) key;
        boolean expected = !number.mistakes().isEmpty() && random.nextBoolean();
        return Numbers.fixed(
                right
                        ? number.answer()
                        : expected
                                ? pick(number.mistakes()).answer()
                                : number.answer() * (1 + 0.4 * random.nextGaussian()),
                2);
    }

    private String guess(Guess guess) {
        if (guess instanceof Sketch sketch) {
            double bend = Math.exp(0.6 * random.nextGaussian());
            double size = 1 + 0.15 * random.nextGaussian();
            double last = Sketch.POINTS - 1;
            return Sketch.answer(IntStream.range(0, Sketch.POINTS)
                    .mapToDouble(point -> size * sketch.truth().get(Sketch.POINTS - 1) * Math.pow(point / last, bend))
                    .toArray());
        }
        return answer(guess instanceof Guess.Choose choose ? choose.key() : ((Guess.Amount) guess).key(), 0.15);
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }

    private String id() {
        return Long.toHexString(random.nextLong());
    }
}
