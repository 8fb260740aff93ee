package hangtime.workspace;

import static java.util.stream.Collectors.toSet;

import hangtime.classroom.feedback.FeedbackFile;
import hangtime.classroom.feedback.TeacherFeedback;
import hangtime.classroom.handin.HandInReader;
import hangtime.classroom.homework.HomeworkFile;
import hangtime.classroom.homework.Received;
import hangtime.classroom.homework.StudentHomework;
import hangtime.course.Course;
import hangtime.journal.Notebook;
import hangtime.journal.Portfolio;
import hangtime.journal.Profile;
import hangtime.store.Store;
import hangtime.store.Transfer;
import hangtime.text.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** Takes homework, feedback and hand-ins to whoever is at the window. */
public final class Deliveries {
    private final Workspace workspace;

    /** What has been read, and waits for someone to say who they are. */
    private final List<Consumer<Notebook>> waiting = new ArrayList<>();

    /** Homework that a profile had already, and whose file has just been opened in it again. */
    private record Repeat(HomeworkFile file, Profile profile) {}

    private Optional<Repeat> repeat = Optional.empty();

    Deliveries(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Shows the Homework screen in the course that some homework came with. */
    public void openCourseOf(Received homework) {
        Runnable show =
                () -> workspace.observer().showHomework(homework.homework().id());
        try {
            if (homework.cameWith(workspace.course())) {
                show.run();
            } else {
                workspace.courses().open(homework.courseIn(workspace.store().folder()), show);
            }
        } catch (BadInputException gone) {
            workspace.observer().complain(gone.reason());
        }
    }

    /** The lessons that are not to be presented. Until someone has said who they are, everyone's homework here counts. */
    public Set<String> withheld() {
        Course course = workspace.course();
        if (workspace.state() instanceof State.Working working) {
            return new StudentHomework(working.notebook()).withheldIn(course);
        }
        List<Portfolio> everyone = Transfer.hasWork(workspace.store().folder())
                ? new Transfer(workspace.store()).takeEveryones().join().orElse(List.of())
                : List.of();
        return everyone.stream()
                .flatMap(saved -> StudentHomework.in(saved, workspace.clock()).withheldIn(course).stream())
                .collect(toSet());
    }

    /** Whether this homework's file has just been opened in a profile that had it, perhaps by someone else. */
    public boolean wasOpenedAgain(Received homework, Notebook notebook) {
        return repeat.filter(last -> notebook.belongsTo(last.profile())
                        && last.file()
                                .homework()
                                .id()
                                .equals(homework.homework().id()))
                .isPresent();
    }

    /** Asks who is there, and gives that file to whoever answers. */
    public void passOn() {
        repeat.ifPresent(last -> {
            repeat = Optional.empty();
            waiting.add(notebook -> keep(last.file(), notebook));
            workspace.askWho();
            workspace
                    .observer()
                    .say("Choose or add your name, and “%s” will open."
                            .formatted(last.file().homework().title()));
        });
    }

    void take(Delivery delivery) {
        workspace.after(
                CompletableFuture.supplyAsync(
                        () -> read(delivery), workspace.threading().background()),
                read -> {
                    waiting.add(read);
                    if (workspace.state() instanceof State.AskingWho) {
                        workspace
                                .observer()
                                .say("Choose your name, and “%s” will open."
                                        .formatted(delivery.file().getFileName()));
                    }
                    deliver();
                });
    }

    /** Gives whatever is waiting to the student who is working, if anyone is. */
    void deliver() {
        if (!waiting.isEmpty() && workspace.state() instanceof State.Working working) {
            workspace.after(working.work().get(), notebook -> {
                while (!waiting.isEmpty() && working.equals(workspace.state())) {
                    Consumer<Notebook> delivery = waiting.remove(0);
                    if (notebook.owner().isEmpty() || workspace.store().state().failed()) {
                        waiting.clear();
                        throw new BadInputException(
                                "That file cannot be taken while saving fails. Open it again once saving works.");
                    }
                    workspace.observer().clearNews();
                    delivery.accept(notebook);
                }
            });
        }
    }

    private Consumer<Notebook> read(Delivery delivery) {
        Path file = delivery.file();
        return switch (delivery.kind()) {
            case HAND_IN -> new OpenedHandIn(workspace, file, HandInReader.read(file))::offerTo;
            case FEEDBACK -> {
                TeacherFeedback feedback = FeedbackFile.read(file);
                yield notebook -> keep(feedback, notebook);
            }
            case HOMEWORK -> {
                HomeworkFile homework = readHomework(file);
                yield notebook -> keep(homework, notebook);
            }
        };
    }

    private static HomeworkFile readHomework(Path file) {
        HomeworkFile homework = HomeworkFile.FORMAT.read(file);
        if (!hasItsCourse(homework)) {
            throw new BadInputException(
                    "%s: The course in this homework is damaged, is not the one that it was set in, or needs a newer Hangtime. Ask for it again."
                            .formatted(file));
        }
        return homework;
    }

    private void keep(HomeworkFile file, Notebook notebook) {
        StudentHomework given = new StudentHomework(notebook);
        boolean known = given.find(file.homework().id()).isPresent();
        Received received =
                given.receive(file.homework(), file.unpackInto(workspace.store().folder()));
        repeat = notebook.owner().filter(any -> known).map(owner -> new Repeat(file, owner));
        openCourseOf(received);
    }

    private void keep(TeacherFeedback feedback, Notebook notebook) {
        Store store = workspace.store();
        workspace.after(new Transfer(store).take(notebook.owner().orElseThrow()), saved -> {
            if (!workspace.shows(notebook)) {
                waiting.add(present -> keep(feedback, present));
                deliver();
                return;
            }
            StudentHomework given = new StudentHomework(notebook);
            given.receive(
                    feedback,
                    saved.orElseThrow(() -> new BadInputException(store.state().problem())));
            workspace.observer().showHomework(feedback.homework());
            given.find(feedback.homework())
                    .filter(homework -> !homework.homework().isFor(workspace.course()))
                    .ifPresent(this::openCourseOf);
        });
    }

    private static boolean hasItsCourse(HomeworkFile file) {
        try {
            return file.withCourse(course -> fits(file, course.requireLessons()));
        } catch (BadInputException unreadable) {
            return false;
        }
    }

    /** The built-in course may be of another release, and the Homework screen then says what it lacks. */
    private static boolean fits(HomeworkFile file, Course course) {
        boolean whole = file.courseZip().isEmpty()
                || (course.errors().isEmpty()
                        && file.homework().tasksIn(course).stream()
                                .allMatch(task -> task.taskIn(course).isPresent()));
        return whole && file.homework().isFor(course);
    }
}
