package hangtime.workspace;

import hangtime.classroom.handin.HandIn;
import hangtime.classroom.homework.SetHomework;
import hangtime.course.Course;
import hangtime.io.course.DesktopFiles;
import hangtime.io.course.RecentCourses;
import hangtime.journal.Notebook;
import hangtime.text.BadInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** A hand-in or a full copy that was opened or dropped. A teacher sees a student's hand-in at once, and all else is asked about. */
record OpenedHandIn(Workspace workspace, Path file, HandIn handIn) {
    /** Nothing happens if someone else sits down meanwhile. */
    void offerTo(Notebook notebook) {
        boolean teacher = Teacher.owns(notebook);
        workspace.after(workspace.savedWork().destinationOf(handIn), found -> {
            if (!workspace.shows(notebook)) {
                return;
            }
            CopyQuestion question =
                    new CopyQuestion(handIn, notebook.owner().orElseThrow(), found, teacher || !handIn.full());
            Optional<CopyQuestion.Answer> answer = teacher && !handIn.full() && !question.isOwn()
                    ? Optional.of(CopyQuestion.Answer.REPORT)
                    : workspace.observer().ask(question);
            answer.filter(any -> workspace.shows(notebook)).ifPresent(chosen -> {
                if (chosen == CopyQuestion.Answer.REPORT) {
                    report(notebook);
                } else {
                    workspace.savedWork().merge(question, chosen);
                }
            });
        });
    }

    private void report(Notebook notebook) {
        List<SetHomework.Entry> set = new SetHomework(notebook).all();
        if (handIn.coursesWithWork().isEmpty()
                || handIn.coursesWithWork().contains(workspace.course().id())) {
            show(set);
            return;
        }
        Path dataFolder = workspace.store().folder();
        workspace.after(
                CompletableFuture.supplyAsync(
                        () -> findCourse(set, dataFolder), workspace.threading().background()),
                place -> {
                    if (workspace.shows(notebook)) {
                        workspace.courses().open(place, () -> show(set));
                    }
                });
    }

    /** A file that is among one homework's hand-ins is marked with those, since only the whole class shows whose marks are whose. */
    private void show(List<SetHomework.Entry> set) {
        List<SetHomework.Entry> holders = set.stream()
                .filter(entry -> entry.homework().isFor(workspace.course()) && entry.collects(file))
                .toList();
        workspace
                .observer()
                .showHandIn(
                        file, handIn.student(), holders.size() == 1 ? Optional.of(holders.get(0)) : Optional.empty());
    }

    /** Looks where homework was set, then at the built-in course, which has no place, and then at the recent ones. */
    private Optional<Path> findCourse(List<SetHomework.Entry> set, Path dataFolder) {
        Stream<Optional<Path>> ofHomework = set.stream()
                .filter(entry ->
                        handIn.coursesWithWork().contains(entry.homework().course()))
                .map(entry -> entry.course().map(Path::of));
        Stream<Optional<Path>> others = Stream.concat(
                Stream.of(Optional.empty()),
                new RecentCourses(dataFolder).read().stream().map(Optional::of));
        return Stream.concat(ofHomework, others)
                .filter(this::isItsCourse)
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "%s: It holds work in another course, \"%s\". Open that course, and then drop this file on the window."
                                .formatted(
                                        file.getFileName(),
                                        handIn.coursesWithWork().get(0))));
    }

    private boolean isItsCourse(Optional<Path> place) {
        try {
            return handIn.coursesWithWork().contains(DesktopFiles.withCourse(place, Course::id));
        } catch (BadInputException gone) {
            return false;
        }
    }
}
