package hangtime.ui.shell;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import hangtime.course.Course;
import hangtime.course.files.CourseFiles;
import hangtime.io.Failures;
import hangtime.io.Threads;
import hangtime.io.course.DesktopFiles;
import hangtime.io.course.RecentCourses;
import hangtime.io.course.Template;
import hangtime.journal.Notebook;
import hangtime.store.Notebooks;
import hangtime.store.Store;
import hangtime.text.BadInputException;
import hangtime.ui.authoring.DropTarget;
import hangtime.ui.authoring.NewsBar;
import hangtime.ui.authoring.ProblemsPanel;
import hangtime.ui.widgets.Lifetime;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.layout.Pane;

/** Changes the window's course. Whatever goes wrong, the present one stays and the foot of the window says why. */
final class Courses {
    private static final String NOT_SAVING = "The course stays as it is while saving fails, so that no work is lost.";

    private final App app;
    private final Workspace workspace;
    private final NewsBar news = new NewsBar();
    private final LiveCourse live;
    private List<Path> recent = List.of();

    /** Counts the requests, so that a slow one cannot replace a later one. */
    private int requests;

    Courses(App app, Workspace workspace, Pane foot) {
        this.app = app;
        this.workspace = workspace;
        ProblemsPanel problems =
                new ProblemsPanel(problem -> app.shell().ifPresent(shell -> shell.openFile(problem.file())));
        live = new LiveCourse(workspace.timer(), problems, news, this::edited);
        foot.getChildren().addAll(0, List.of(problems, news));
    }

    NewsBar news() {
        return news;
    }

    List<Path> recent() {
        return recent;
    }

    /** Takes drops, and follows the course's files, for as long as one student has the course open. */
    void attend(Pane window, Lifetime lifetime) {
        Optional<Path> place = DesktopFiles.placeOf(app.course().files());
        RecentCourses list = new RecentCourses(workspace.store().folder());
        // Opening the saved work is what makes the data folder.
        Threads.reportFailure(app.notebook()
                .thenApplyAsync(opened -> place.map(list::add).orElseGet(list::read), workspace.timer())
                .thenAcceptAsync(read -> recent = read, Platform::runLater));
        live.follow(app.course());
        lifetime.add(live::stop);
        lifetime.add(DropTarget.on(window, this::dropped));
    }

    void showProblems() {
        live.showProblems(app.course());
    }

    void open(Path place) {
        open(() -> filesAt(place), course -> {});
    }

    void openBuiltIn() {
        open(DesktopFiles::builtIn, course -> {});
    }

    /** Writes a new course in or under a chosen folder, and opens it. */
    void start(Template template, Path chosen) {
        open(
                () -> {
                    Path folder = template.folderIn(chosen);
                    template.writeInto(folder);
                    return DesktopFiles.at(folder);
                },
                course -> news.say("Your course is in "
                        + DesktopFiles.placeOf(course.files()).orElseThrow()
                        + ". Edit its files in any text editor, and this page follows each save."));
    }

    private void dropped(List<Path> files) {
        if (files.size() == 1) {
            open(files.get(0));
        } else {
            news.complain("Drop one thing at a time. To open several lessons, drop the folder that holds them.");
        }
    }

    private static CourseFiles filesAt(Path place) {
        if (Files.notExists(place)) {
            throw new BadInputException("\"" + place
                    + "\" is not there any more. It may have been moved, or be on a drive that is not connected.");
        }
        if (!DesktopFiles.couldBeAt(place)) {
            throw new BadInputException("\"" + place.getFileName()
                    + "\" is not a course. A course is a folder, a zip of one, or a lesson ending in .md.");
        }
        return DesktopFiles.at(place);
    }

    private static Course read(CourseFiles files) {
        try {
            return Course.read(files).requireLessons();
        } catch (BadInputException empty) {
            files.close();
            throw new BadInputException("\"" + files.name() + "\" was not opened.\n"
                    + empty.reason().lines().limit(3).collect(joining("\n")));
        }
    }

    private void open(Supplier<CourseFiles> files, Consumer<Course> opened) {
        int request = ++requests;
        report(CompletableFuture.supplyAsync(() -> read(files.get()))
                .thenComposeAsync(
                        course -> withWork(course, request, notebook -> {
                                    news.clear();
                                    app.switchTo(course, notebook);
                                    opened.accept(course);
                                })
                                .whenCompleteAsync((done, failure) -> closeIfUnused(course), Platform::runLater),
                        Platform::runLater));
    }

    /** An edit may give the course another id, and with it other saved work. */
    private void edited(Course course) {
        if (course.id().equals(app.course().id())) {
            app.reload(course, app.notebook().join());
            return;
        }
        String before = app.course().id();
        report(withWork(course, ++requests, notebook -> {
            app.reload(course, notebook);
            news.say("The course's id is now \"" + course.id() + "\". Work saved under \"" + before
                    + "\" is kept, and comes back with that id.");
        }));
    }

    /** Saves what is waiting, and then hands over the same student's work in another course. */
    private CompletableFuture<Void> withWork(Course course, int request, Consumer<Notebook> ready) {
        Store store = workspace.store();
        Optional<Shell> asker = app.shell();
        // A second notebook of the same course would miss whatever is typed while it is being read.
        boolean same = course.id().equals(app.course().id());
        return app.notebook()
                .thenCompose(present ->
                        same ? store.flush().thenApply(state -> Optional.of(present)) : workOfOwner(present, course))
                .thenAcceptAsync(
                        notebook -> {
                            if (notebook.isEmpty() || store.state().failed()) {
                                throw new BadInputException(NOT_SAVING);
                            }
                            if (request == requests && asker.isPresent() && asker.equals(app.shell())) {
                                ready.accept(notebook.get());
                            }
                        },
                        Platform::runLater);
    }

    private CompletableFuture<Optional<Notebook>> workOfOwner(Notebook present, Course course) {
        return present.owner()
                .map(owner -> Notebooks.open(workspace.store(), course.id(), Clock.systemUTC(), owner))
                .orElseGet(() -> CompletableFuture.completedFuture(Optional.empty()));
    }

    private void closeIfUnused(Course course) {
        if (!course.equals(app.course())) {
            course.files().close();
        }
    }

    private void report(CompletableFuture<?> change) {
        Threads.reportFailure(change.exceptionallyAsync(
                failure -> {
                    Throwable cause = requireNonNullElse(failure.getCause(), failure);
                    if (cause instanceof BadInputException bad) {
                        news.complain(bad.reason());
                    } else {
                        Threads.report(cause);
                        news.complain("The course cannot be opened: " + Failures.describe(cause));
                    }
                    return null;
                },
                Platform::runLater));
    }
}
