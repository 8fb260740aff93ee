package hangtime.study;

import hangtime.course.Course;
import hangtime.course.task.Task;
import hangtime.engine.StepClock;
import hangtime.io.course.DesktopFiles;
import hangtime.journal.Attempt;
import hangtime.journal.Moves;
import hangtime.journal.Notebook;
import hangtime.lab.Sandpit;
import hangtime.lab.checks.LabRunner;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.io.TempDir;

/** A student with a notebook and no window. The lab's replies wait until a test asks for them. */
abstract class StudyTest {
    @TempDir
    Path folder;

    final Notebook notebook = Notebook.scratch(Clock.systemUTC());
    final BlockingQueue<Runnable> replies = new LinkedBlockingQueue<>();
    final PageMemory memory = new PageMemory();
    StudyContext context;
    PagePresenter page;

    void use(Course course) {
        notebook.follow(Moves.in(course));
        context =
                new StudyContext(course, () -> notebook, () -> false, new LabRunner(Sandpit.LAB, replies::add), false);
        reopen();
    }

    /** Writes lessons with the ids one, two and three, in place of any before, and opens the first. */
    void write(String... markdown) {
        try {
            for (int i = 0; i < markdown.length; i++) {
                Files.writeString(
                        folder.resolve(i + ".md"),
                        "---\nid: " + List.of("one", "two", "three").get(i) + "\n---\n" + markdown[i]);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        use(Course.read(DesktopFiles.at(folder)));
    }

    void reopen() {
        page = new PagePresenter(
                context, context.course().lesson(context.course().listings().get(0)), memory);
    }

    <T extends Task> T first(Class<T> kind) {
        return page.lesson().tasks(kind).get(0);
    }

    List<String> answers() {
        return notebook.history().stream().map(Attempt::answer).toList();
    }

    /** The limit only keeps a failure from hanging. */
    void awaitReply() {
        Assertions.assertTimeoutPreemptively(Duration.ofMinutes(2), replies::take)
                .run();
    }

    static void play(SimCardPresenter<?> sim, double seconds) {
        for (int frame = 0; frame < seconds * 60; frame++) {
            sim.advance(StepClock.NANOS_PER_SECOND / 60);
        }
    }

    static String said(Optional<Feedback> feedback) {
        return feedback.map(any -> any.heading() + " " + String.join(" ", any.paragraphs()))
                .orElse("");
    }

    static String quiz(String keys) {
        return "```quiz\nid: q\nask: Well?\n" + keys + "\n```\n";
    }
}
