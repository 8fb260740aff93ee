package hangtime.classroom.homework;

import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;
import static java.util.stream.Collectors.toSet;

import hangtime.classroom.feedback.TeacherFeedback;
import hangtime.course.Course;
import hangtime.course.task.JournalPrompt;
import hangtime.course.task.Task;
import hangtime.journal.Attempt;
import hangtime.journal.Chapter;
import hangtime.journal.Entry;
import hangtime.journal.Notebook;
import hangtime.journal.Place;
import hangtime.journal.StudentName;
import hangtime.journal.Work;
import hangtime.text.Names;
import hangtime.text.Numbers;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Says how far a student is with their homework, as seen from the open course. */
public record Standing(StudentHomework given, Course course, Notebook notebook) {
    /** Goes beside Start, which opens a lesson at its top. */
    public static final String HOW_TO_START = "Read down the lesson, and do each task marked HOMEWORK.";

    public Standing(Course course, Notebook notebook) {
        this(new StudentHomework(notebook), course, notebook);
    }

    /** A few words for the outline. */
    public String brief() {
        List<Received> toDo = given.open();
        List<Received> here = toDo.stream().filter(one -> one.cameWith(course)).toList();
        long left = here.stream()
                .flatMap(one -> tasksOf(one).stream())
                .filter(task -> !task.done())
                .map(SetTask::place)
                .distinct()
                .count();
        long elsewhere = toDo.stream()
                .filter(one -> !one.cameWith(course) && one.handedIn().isEmpty())
                .count();
        List<String> parts = new ArrayList<>();
        if (left > 0) {
            parts.add("%s left".formatted(Numbers.counted(left, "task")));
        } else if (here.stream().anyMatch(one -> one.handedIn().isEmpty())) {
            parts.add("Not handed in yet");
        } else if (given.unmarked().stream().anyMatch(this::hasNewerWork)) {
            parts.add("Newer work to hand in");
        }
        if (elsewhere > 0) {
            parts.add("%d in another course".formatted(elsewhere));
        }
        if (parts.isEmpty()) {
            return given.unmarked().isEmpty() ? "Feedback has come" : "Hand-in saved";
        }
        return String.join(" · ", parts);
    }

    /** Such as "Due Friday 8 January 2027 · 2 of 9 done · Not handed in yet", and then which answer counts. */
    public String of(Received one) {
        List<String> parts = new ArrayList<>(List.of(one.homework().deadline()));
        List<SetTask> tasks = one.cameWith(course) ? tasksOf(one) : List.of();
        if (!tasks.isEmpty()) {
            parts.add("%d of %d done"
                    .formatted(tasks.stream().filter(SetTask::done).count(), tasks.size()));
        }
        parts.add(newerWork(one)
                .or(() -> one.handedIn().map(when -> "Hand-in saved on %s".formatted(date(when))))
                .orElse(given.isPastDue(one) ? "Overdue" : "Not handed in yet"));
        if (tasks.stream().anyMatch(task -> task.task().kind().carriesMark())) {
            parts.add(rule(one.homework().countsBestAnswer()));
        }
        return String.join(" · ", parts);
    }

    /** Says that there is work which the teacher has not been given, whether or not feedback has come. */
    public Optional<String> newerWork(Received one) {
        return one.handedIn()
                .filter(any -> hasNewerWork(one))
                .map(when -> "You have newer work to hand in than the file of %s".formatted(date(when)));
    }

    private static String date(Instant when) {
        return Chapter.date(when, ZoneId.systemDefault());
    }

    private static String rule(boolean bestAnswer) {
        return bestAnswer
                ? "Your best answer to each question counts"
                : "Only your first answer to each question counts";
    }

    /** Whether any of what it sets has been worked on since its hand-in was saved. */
    public boolean hasNewerWork(Received one) {
        return one.handedIn()
                .filter(saved -> one.homework().isFor(course) && workedOn(one).anyMatch(saved::isBefore))
                .isPresent();
    }

    /** Says whose work is already in this homework, for someone who has just opened its file. Nothing, if there is none. */
    public Optional<String> whoseWork(Received one) {
        if (one.handedIn().isEmpty()
                && !(one.homework().isFor(course) && workedOn(one).findAny().isPresent())) {
            return Optional.empty();
        }
        String name = notebook.portfolio().knownAs();
        return Optional.of(
                StudentName.of(name).isGiven()
                        ? "This is the work of %s, who has already begun this homework here.".formatted(name)
                        : "Someone has already begun this homework here, and this is their work.");
    }

    /** The times at which its tasks, and any game that it asks for, were answered or edited. */
    private Stream<Instant> workedOn(Received one) {
        Set<Place> set = Set.copyOf(one.homework().tasksIn(course));
        return Stream.of(
                        notebook.history().stream()
                                .filter(attempt -> attempt.place() instanceof Place place && set.contains(place))
                                .map(Attempt::made),
                        notebook.entries().stream()
                                .filter(entry -> set.contains(entry.place()))
                                .map(Entry::updated),
                        set.stream().flatMap(place -> notebook.drafts().lastEdited(place).stream()),
                        notebook
                                .games()
                                .lastEdited()
                                .filter(any -> one.homework().game())
                                .stream())
                .flatMap(times -> times);
    }

    public List<SetTask> tasksOf(Received one) {
        return SetTask.in(one.homework(), course, notebook);
    }

    /** How many of its tasks this course lacks, as when the built-in one is of another release. */
    public int lacking(Received one) {
        return one.homework().tasksIn(course).size() - tasksOf(one).size();
    }

    /** What a hand-in of this work would lack, a sentence each. */
    public List<String> missingFrom(Work going) {
        Set<Place> shared = going.entries().stream().map(Entry::place).collect(toSet());
        List<String> missing = new ArrayList<>();
        for (Received one : toHandIn()) {
            String title = one.homework().title();
            if (!isHere(one)) {
                if (one.handedIn().isEmpty()) {
                    missing.add(
                            "“%s” is in another course, so it is not in this file. Open it from Homework to hand it in."
                                    .formatted(title));
                }
                continue;
            }
            List<SetTask> tasks = tasksOf(one);
            List<SetTask> unfinished =
                    tasks.stream().filter(task -> !task.done()).toList();
            List<SetTask> unticked = tasks.stream()
                    .filter(task ->
                            task.done() && task.task() instanceof JournalPrompt && !shared.contains(task.place()))
                    .toList();
            if (!unfinished.isEmpty()) {
                missing.add("“%s” has %s unfinished: %s."
                        .formatted(title, Numbers.counted(unfinished.size(), "task"), names(unfinished, tasks)));
            }
            List<SetTask> unchecked = tasks.stream()
                    .filter(task -> task.state() == SetTask.State.UNCHECKED)
                    .toList();
            if (!unchecked.isEmpty()) {
                missing.add("What you have not checked may earn no mark. Go back and check: %s."
                        .formatted(names(unchecked, tasks)));
            }
            if (!unticked.isEmpty()) {
                missing.add("“%s” asks for writing that you have not ticked below: %s."
                        .formatted(title, names(unticked, tasks)));
            }
            if (one.homework().game() && going.presentGames().isEmpty()) {
                missing.add("“%s” asks for a game, and none is going in.".formatted(title));
            }
        }
        return missing;
    }

    /** Whether a game may be expected. With no homework to go by, it may have been asked for by word of mouth. */
    public boolean mayWantAGame() {
        List<Received> here = here();
        return here.isEmpty() || here.stream().anyMatch(one -> one.homework().game());
    }

    /** What the Hand in page is for, with the homework that its file includes. */
    public String purpose() {
        List<String> titles = here().stream()
                .sorted(comparing(one -> one.handedIn().isPresent()))
                .map(one -> "“%s”".formatted(one.homework().title()))
                .toList();
        String saves =
                "This saves your work in “%s” as one file, for you to give to your teacher.".formatted(course.title());
        return titles.isEmpty() ? saves : "%s It includes your homework %s.".formatted(saves, Names.someOf(titles));
    }

    /**
     * The title to name a hand-in by, or none. A later file may hold another game or fewer entries, so it should not
     * replace that of earlier homework.
     */
    public String titleFor(Work going) {
        return answeredBy(going).stream()
                .max(comparing((Received one) -> one.handedIn().isEmpty())
                        .thenComparing(one -> workedOn(one).max(naturalOrder()).orElse(Instant.MIN)))
                .map(one -> one.homework().title())
                .orElse("");
    }

    public void handedIn(Work gone) {
        answeredBy(gone).forEach(given::noteHandedIn);
    }

    /** One file holds the whole course. Of several homeworks, it is not taken to be for one that is not even begun. */
    private List<Received> answeredBy(Work going) {
        List<Received> here = here();
        return here.stream()
                .filter(one -> here.size() == 1 || one.handedIn().isPresent() || isBegun(one, going))
                .toList();
    }

    private boolean isBegun(Received one, Work going) {
        List<SetTask> tasks = tasksOf(one);
        return tasks.stream().anyMatch(SetTask::isBegun)
                || (one.homework().game() ? !going.presentGames().isEmpty() : tasks.isEmpty());
    }

    /** What may be handed in: homework that has had no feedback, or that has been worked on since its hand-in. */
    private List<Received> toHandIn() {
        return given.all().stream()
                .filter(one -> given.feedbackOn(one.homework().id()).isEmpty() || hasNewerWork(one))
                .toList();
    }

    private List<Received> here() {
        return toHandIn().stream().filter(this::isHere).toList();
    }

    /** Whether the page no longer shows what the teacher saw. Of several tries, the page shows the latest. */
    public boolean hasChangedSince(TeacherFeedback.Remark remark, Place place, Task task) {
        if (remark.answer().isBlank()) {
            return false;
        } else if (task instanceof JournalPrompt) {
            return !notebook.answerTo(place, "")
                    .text()
                    .strip()
                    .equals(remark.answer().strip());
        } else if (remark.code()) {
            return !notebook.drafts()
                    .code(place)
                    .orElse("")
                    .strip()
                    .equals(remark.answer().strip());
        }
        return notebook.attempts(place).isEmpty()
                || notebook.history().stream()
                                .filter(attempt -> attempt.place().equals(place))
                                .count()
                        > 1;
    }

    /** Last week's copy of a course has its id, but not this week's tasks. */
    private boolean isHere(Received one) {
        return one.homework().isFor(course) && (one.cameWith(course) || lacking(one) == 0);
    }

    private static String names(List<SetTask> some, List<SetTask> all) {
        boolean oneLesson = all.stream().map(SetTask::lesson).distinct().count() == 1;
        return Names.someOf(some.stream()
                .map(task -> oneLesson
                        ? task.name()
                        : "%s in “%s”".formatted(task.name(), task.lesson().title()))
                .toList());
    }
}
