package hangtime.classroom.report;

import hangtime.course.Course;
import hangtime.course.task.Task;
import hangtime.journal.Attempt;
import hangtime.journal.AttemptPlace;
import hangtime.journal.Chapter;
import hangtime.journal.Draft;
import hangtime.journal.Place;
import hangtime.journal.Seen;
import hangtime.study.Grade;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One student's work, marked again. */
public final class Student {
    private final String name;
    private final Submission submission;
    private final List<String> games;
    private final Set<AttemptPlace> tried = new HashSet<>();
    private final Map<AttemptPlace, Marker.Marked> first = new HashMap<>();
    private final Map<AttemptPlace, Double> best = new HashMap<>();
    private final Map<AttemptPlace, List<Marker.Marked>> later = new HashMap<>();
    private final List<Marker.Marked> doubted = new ArrayList<>();
    private final List<Place> added = new ArrayList<>();
    private final List<Place> removed = new ArrayList<>();
    private final List<Place> madeOptional = new ArrayList<>();
    private final OlderWork older;

    Student(
            String name,
            Submission submission,
            Map<AttemptPlace, Task> tasks,
            FirstEditionTasks firstEdition,
            Marker marker) {
        this.name = name;
        this.submission = submission;
        games = HandedInGame.in(submission.work()).stream()
                .map(HandedInGame::name)
                .toList();
        Set<String> seen = new HashSet<>();
        for (Attempt attempt : submission.work().attempts()) {
            if (!(attempt.place() instanceof AttemptPlace.InReview) && seen.add(attempt.id())) {
                take(attempt, firstEdition.dropped(attempt.place()).orElse(tasks.get(attempt.place())), marker);
            }
        }
        submission.work().presentCode().forEach(draft -> tried.add(draft.place()));
        submission.work().entries().stream()
                .filter(entry -> !entry.text().isBlank())
                .forEach(entry -> tried.add(entry.place()));
        older = firstEdition.workIn(submission, tried);
        if (!older.isWhole()) {
            findChanges(tasks);
        }
        if (!older.lessons().isEmpty()) {
            // The change of edition is one doubt, and not one for each of its tasks.
            removed.removeIf(firstEdition::had);
            madeOptional.removeIf(firstEdition::had);
        }
    }

    private void findChanges(Map<AttemptPlace, Task> tasks) {
        submission.marked().ifPresent(listed -> compare(listed, tasks));
        tasks.forEach((at, task) -> {
            if (at instanceof Place place && task.optional() && task.kind().carriesMark() && mayHaveCounted(place)) {
                madeOptional.add(place);
            }
        });
    }

    /** A file with no list cannot say, so there any answer is reason enough to tell the teacher. */
    private boolean mayHaveCounted(Place place) {
        return submission.marked().isPresent() ? lists(place) : hasTried(place);
    }

    private void compare(Set<Place> listed, Map<AttemptPlace, Task> today) {
        today.forEach((at, task) -> {
            if (at instanceof Place place && task.carriesMark() && !listed.contains(place)) {
                added.add(place);
            }
        });
        listed.stream()
                .filter(place ->
                        !today.containsKey(place) || !today.get(place).kind().carriesMark())
                .forEach(removed::add);
    }

    private void take(Attempt attempt, @Nullable Task task, Marker marker) {
        // If the first answer no longer fits, the second must not pass for it.
        boolean isFirst = tried.add(attempt.place());
        Optional<Marker.Marked> result = task == null
                ? Optional.of(withNoTask(attempt))
                : marker.mark(task, attempt).or(() -> replaced(attempt));
        result.ifPresent(marked -> {
            if (marked.grade().basis() != Grade.Basis.AGREED) {
                doubted.add(marked);
            }
            if (marked.grade().basis() != Grade.Basis.UNMARKED) {
                if (isFirst) {
                    first.put(attempt.place(), marked);
                } else {
                    later.computeIfAbsent(attempt.place(), any -> new ArrayList<>())
                            .add(marked);
                }
                best.merge(attempt.place(), marked.grade().credit(), Math::max);
            }
        });
    }

    /** A try that was given a mark has lost its task, if that id now belongs to an exercise or a prompt. */
    private Optional<Marker.Marked> replaced(Attempt attempt) {
        return attempt.seen().isPresent() || lists(attempt.place())
                ? Optional.of(withNoTask(attempt))
                : Optional.empty();
    }

    /** A listed task still counts, so an older try at it earns what its own computer said. */
    private Marker.Marked withNoTask(Attempt attempt) {
        Grade grade = attempt.seen().isEmpty() && lists(attempt.place())
                ? new Grade(attempt.correct() ? 1 : 0, Grade.Basis.GONE, Optional.empty())
                : Grade.withNoTask(attempt);
        return new Marker.Marked(attempt, grade, Optional.empty());
    }

    /** Whether their hand-in says that this task carried a mark. */
    boolean lists(AttemptPlace at) {
        return at instanceof Place place
                && submission.marked().filter(listed -> listed.contains(place)).isPresent();
    }

    /** The course's marked tasks that their hand-in does not list. */
    List<Place> added() {
        return added;
    }

    /** The tasks that their hand-in lists, and that carry no mark in the course. */
    List<Place> removed() {
        return removed;
    }

    /** The tasks that are optional in the course, and may have carried a mark when they handed in. */
    List<Place> madeOptional() {
        return madeOptional;
    }

    /** Their name, with a number after it if someone else has the same one. */
    public String name() {
        return name;
    }

    public Submission submission() {
        return submission;
    }

    /** The names of the games that they handed in. */
    public List<String> games() {
        return games;
    }

    Optional<Marker.Marked> firstAnswer(AttemptPlace place) {
        return Optional.ofNullable(first.get(place));
    }

    /**
     * One answer to a task.
     *
     * @param ask the wording that they saw, in Markdown, or empty if their file does not hold it
     * @param answer in plain words
     * @param solution the right answer for its numbers, or empty if that is not known
     */
    public record Try(String ask, String answer, double credit, String solution) {
        private static Try of(Marker.Marked marked) {
            return new Try(
                    askIn(marked.attempt()), marked.answer(), marked.grade().credit(), marked.solution());
        }

        private static Try unmarked(Attempt attempt) {
            return new Try(askIn(attempt), Excerpts.answerIn(attempt), 0, "");
        }

        private static String askIn(Attempt attempt) {
            return attempt.seen().map(Seen::ask).orElse("");
        }
    }

    /** How their tries at one task went. {@code later} has those after the first that could be marked, in order. */
    public record Tries(Try first, List<Try> later, long count) {
        /** The earliest of those that earn the most. */
        public Try best() {
            return later.stream().reduce(first, (one, next) -> next.credit() > one.credit() ? next : one);
        }
    }

    /** Whether their copy of the course did not yet have a task. */
    public boolean neverHad(Place place) {
        return !hasTried(place)
                && (added.contains(place)
                        || older.tasksOf(place.lesson())
                                .filter(then -> !then.containsKey(place))
                                .isPresent());
    }

    /** Nothing, if they have not answered it. */
    public Optional<Tries> triesAt(Place place) {
        List<Attempt> made = submission.work().attempts().stream()
                .filter(attempt -> attempt.place().equals(place))
                .toList();
        return made.stream()
                .findFirst()
                .map(attempt -> new Tries(
                        firstAnswer(place).map(Try::of).orElseGet(() -> Try.unmarked(attempt)),
                        later.getOrDefault(place, List.of()).stream()
                                .map(Try::of)
                                .toList(),
                        made.stream().map(Attempt::id).distinct().count()));
    }

    /** The answers whose marks their file and the course do not agree on, in the order given. */
    List<Marker.Marked> doubted() {
        return doubted;
    }

    public boolean hasTried(AttemptPlace place) {
        return tried.contains(place);
    }

    /** A task that was done in the first edition begins the lesson that it was in then, and not the one it has gone to. */
    boolean hasBegun(String lesson, Set<Place> today) {
        return older.tasksOf(lesson)
                .map(then -> then.keySet().stream())
                .orElseGet(() -> today.stream().filter(place -> !older.counts(place)))
                .anyMatch(tried::contains);
    }

    /** Whether any of their lessons is marked as the first edition had it. */
    boolean usedFirstEdition() {
        return !older.lessons().isEmpty();
    }

    double firstCredit(AttemptPlace place) {
        return firstAnswer(place).map(marked -> marked.grade().credit()).orElse(0.0);
    }

    /** Out of the marked tasks that the lesson had when they handed in, or today's if their files do not say. */
    Score score(String lesson, Map<Place, Task> today, Predicate<Place> set) {
        Optional<Map<Place, Task>> then = older.tasksOf(lesson);
        Map<Place, Task> asked = then.orElse(today);
        Map<Place, Boolean> carriesMark = new LinkedHashMap<>();
        asked.forEach((place, task) -> carriesMark.put(place, task.kind().carriesMark()));
        if (then.isEmpty()) {
            added.forEach(carriesMark::remove);
            removed.stream()
                    .filter(place -> place.lesson().equals(lesson))
                    .forEach(place -> carriesMark.put(place, true));
        }
        return carriesMark.entrySet().stream()
                .filter(task -> set.test(task.getKey()))
                .map(task -> isExtra(task.getKey(), asked.get(task.getKey()))
                        ? extra(task.getKey(), task.getValue())
                        : score(task.getKey(), task.getValue()))
                .reduce(Score.NONE, Score::plus);
    }

    /** An optional task counts for nobody, whenever it became so. Then trying one can never cost anything. */
    private boolean isExtra(Place place, @Nullable Task task) {
        return task != null && task.optional() && !removed.contains(place);
    }

    private Score extra(Place place, boolean marked) {
        boolean right = marked && best.getOrDefault(place, 0.0) == 1;
        return new Score(0, 0, 0, 0, 0, new Score.Extra(hasTried(place) ? 1 : 0, 1, right ? 1 : 0));
    }

    private Score score(Place place, boolean carriesMark) {
        int done = hasTried(place) ? 1 : 0;
        return carriesMark
                ? new Score(done, 1, 1, firstCredit(place), best.getOrDefault(place, 0.0))
                : new Score(done, 1, 0, 0, 0);
    }

    /** What a teacher should know before trusting their row, a sentence each. Those about the course come last. */
    public List<String> doubts() {
        List<String> doubts = new ArrayList<>(submission.doubts());
        if (submission.full()) {
            doubts.add("This is a full copy, so its private notes and games are left out.");
        }
        older.describe(this).ifPresent(doubts::add);
        doubts.addAll(DoubtedTask.sentences(this));
        return doubts;
    }

    /** Their journal in the course's order. */
    public List<Chapter> journal(Course course) {
        return Chapter.of(course, submission.work().writtenEntries(), "");
    }

    /** A program of theirs, and what their own computer said of it. */
    public record Program(String title, String code, String claim) {}

    public List<Program> programs(Course course) {
        return submission.programs().stream()
                .map(draft -> program(course, draft))
                .toList();
    }

    private Program program(Course course, Draft draft) {
        Place place = draft.place();
        boolean passed = submission.work().attempts().stream()
                .anyMatch(attempt -> attempt.correct()
                        && attempt.place().equals(place)
                        && attempt.answer().equals(draft.code()));
        String lesson = course.find(place.lesson()).map(Course.Listing::title).orElse(place.lesson());
        String claim =
                passed ? "Their file says that this passed its checks." : "This version has not passed its checks.";
        String title = submission.work().presentCode().contains(draft) ? "%s: %s" : "%s: %s (another version)";
        String task = course.find(place.lesson())
                .map(course::lesson)
                .flatMap(read -> read.task(place.block()).map(read::nameOf))
                .orElse(place.block());
        return new Program(title.formatted(lesson, task), draft.code(), claim + " It has not been run here.");
    }
}
