package hangtime.classroom.homework;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import hangtime.classroom.feedback.TeacherFeedback;
import hangtime.classroom.json.Shelf;
import hangtime.course.Course;
import hangtime.journal.Moves;
import hangtime.journal.Notebook;
import hangtime.journal.Opening;
import hangtime.journal.Place;
import hangtime.journal.Portfolio;
import hangtime.journal.Saver;
import hangtime.journal.Work;
import hangtime.text.BadInputException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The homework and the feedback that one student has been given, in every course. They are kept with the profile. */
public final class StudentHomework {
    private static final String HOMEWORK = "homework";
    private static final String FEEDBACK = "feedback";

    private final Notebook notebook;
    private List<Received> homework = List.of();
    private List<TeacherFeedback> feedback = List.of();
    private int versionsRead;

    public StudentHomework(Notebook notebook) {
        this.notebook = notebook;
    }

    /** For reading that of a profile that is not open. */
    public static StudentHomework in(Portfolio saved, Clock clock) {
        Opening opening = new Opening(Optional.empty(), saved.preferences(), false);
        return new StudentHomework(new Notebook(saved.profile(), Work.none(""), List.of(), opening, Saver.NONE, clock));
    }

    /** The latest comes first. */
    public List<Received> all() {
        catchUp();
        return homework;
    }

    /** The latest comes first. Its homework need never have been opened here. */
    public List<TeacherFeedback> feedback() {
        catchUp();
        return feedback;
    }

    /** The id of each homework that either of those is about: one that was asked for, and then the work still to do. */
    public List<String> inOrder(String wanted) {
        Stream<String> toDo = unmarked().stream()
                .sorted(comparing(one -> one.handedIn().isPresent()))
                .map(one -> one.homework().id());
        return Stream.concat(toDo, feedback().stream().map(TeacherFeedback::homework))
                .sorted(comparing(id -> !id.equals(wanted)))
                .toList();
    }

    public boolean isEmpty() {
        return all().isEmpty() && feedback().isEmpty();
    }

    public Optional<Received> find(String id) {
        return all().stream().filter(one -> one.homework().id().equals(id)).findFirst();
    }

    public Optional<TeacherFeedback> feedbackOn(String id) {
        return feedback().stream().filter(one -> one.homework().equals(id)).findFirst();
    }

    /** What no feedback has come for. */
    public List<Received> unmarked() {
        return all().stream()
                .filter(one -> feedbackOn(one.homework().id()).isEmpty())
                .toList();
    }

    /** Homework is open until its feedback comes, or until it has been handed in and any due date has passed. */
    public List<Received> open() {
        return unmarked().stream()
                .filter(one -> one.handedIn().isEmpty() || (one.homework().due().isPresent() && !isPastDue(one)))
                .toList();
    }

    public boolean isPastDue(Received one) {
        return one.homework().isLate(notebook.now(), ZoneId.systemDefault());
    }

    /** The tasks of this course that open homework sets. */
    public Set<Place> setIn(Course course) {
        return howSetIn(course).keySet();
    }

    /** The same tasks, with the stricter rule for one that is set twice. */
    public Map<Place, SetAs> howSetIn(Course course) {
        Map<Place, SetAs> set = new HashMap<>();
        open().stream().map(Received::homework).filter(one -> one.isFor(course)).forEach(one -> {
            for (Place task : one.tasksIn(course)) {
                set.merge(task, SetAs.in(one), (before, now) -> before == SetAs.FIRST_ANSWER ? before : now);
            }
        });
        return set;
    }

    /** The ids of the lessons that are neither presented nor given an answer key, because they hold such a task. */
    public Set<String> withheldIn(Course course) {
        return setIn(course).stream().map(Place::lesson).collect(toSet());
    }

    /** The same, for one lesson. */
    public boolean withholds(Course course, Course.Listing lesson) {
        return withheldIn(course).contains(lesson.id());
    }

    /** The teacher's remarks on each task, by where it is today, with the latest first. */
    public Map<Place, List<TeacherFeedback.Remark>> remarksIn(Course course) {
        Moves moves = Moves.in(course);
        return feedback().stream()
                .filter(one -> one.course().equals(course.id()))
                .flatMap(one -> one.remarks().stream())
                .collect(groupingBy(remark -> moves.today(remark.task())));
    }

    /** Replaces any earlier version. If that asked for something else, this one has still to be handed in. */
    public Received receive(Homework given, Optional<Path> zip) {
        if (find(given.id()).map(Received::homework).filter(given::isOlderThan).isPresent()) {
            throw new BadInputException(
                    "You already have a newer version of this homework, so this file was not kept.");
        }
        Optional<Instant> handedIn = find(given.id())
                .filter(before -> before.homework().parts().equals(given.parts())
                        && before.homework().game() == given.game())
                .flatMap(Received::handedIn);
        Received received =
                new Received(given, zip.map(path -> path.toAbsolutePath().toString()), handedIn);
        homeworkShelf().put(given.id(), received);
        return received;
    }

    /** For homework that comes again at every visit, as a site's does. */
    public void receiveIfNew(Homework given) {
        if (find(given.id()).filter(kept -> !kept.homework().isOlderThan(given)).isEmpty()) {
            var unused = receive(given, Optional.empty());
        }
    }

    /** {@code saved} is this student's work in every course. A refusal tells nothing of what the feedback holds. */
    public void receive(TeacherFeedback given, Portfolio saved) {
        if (saved.in(given.course()).isEmpty()) {
            throw new BadInputException(
                    "This feedback is for a course that you have no work in here, so it was not kept. Open it in the profile that you handed in from.");
        }
        if (!given.student().owns(saved, given.course())) {
            throw new BadInputException(
                    "This feedback is for another student, so it was not kept. Ask your teacher for your own, or open it in the profile that you handed in from.");
        }
        if (feedbackOn(given.homework())
                .filter(kept -> kept.made().isAfter(given.made()))
                .isPresent()) {
            throw new BadInputException("You already have newer feedback on this homework, so this file was not kept.");
        }
        feedbackShelf().put(given.homework(), given);
    }

    public void noteHandedIn(Received one) {
        homeworkShelf().put(one.homework().id(), new Received(one.homework(), one.zip(), Optional.of(notebook.now())));
    }

    /** Removes homework and its feedback. The student's work stays. */
    public void remove(String id) {
        homeworkShelf().remove(id);
        feedbackShelf().remove(id);
    }

    /** Every change adds a version. A student who has none never waits for the JSON library to load. */
    private void catchUp() {
        int versions = notebook.documents(HOMEWORK + "/").size()
                + notebook.documents(FEEDBACK + "/").size();
        if (versions != versionsRead) {
            versionsRead = versions;
            homework = homeworkShelf().all();
            feedback = feedbackShelf().all();
        }
    }

    private Shelf<Received> homeworkShelf() {
        return new Shelf<>(notebook, HOMEWORK, Received.FORMAT);
    }

    private Shelf<TeacherFeedback> feedbackShelf() {
        return new Shelf<>(notebook, FEEDBACK, TeacherFeedback.FORMAT);
    }
}
