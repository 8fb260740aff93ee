package hangtime.workspace;

import static java.util.stream.Collectors.joining;

import hangtime.course.Course;
import hangtime.course.files.CourseFiles;
import hangtime.io.course.DesktopFiles;
import hangtime.io.course.RecentCourses;
import hangtime.io.course.Template;
import hangtime.journal.Notebook;
import hangtime.journal.Opening;
import hangtime.store.Profiles;
import hangtime.text.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Changes the workspace's course. Whatever goes wrong, the present one stays and the window is told why. */
public final class Courses {
    private static final String NOT_SAVING = "The course stays as it is while saving fails, so that no work is lost.";

    private final Workspace workspace;
    private List<Path> recent = List.of();

    Courses(Workspace workspace) {
        this.workspace = workspace;
    }

    public List<Path> recent() {
        return recent;
    }

    /** Puts the open course at the top of the recent ones. */
    public void noteRecent(State.Working working) {
        Optional<Path> place = DesktopFiles.placeOf(workspace.course().files());
        RecentCourses list = new RecentCourses(workspace.store().folder());
        // Opening the saved work is what makes the data folder.
        workspace.after(
                working.work()
                        .get()
                        .thenApplyAsync(
                                opened -> place.map(list::add).orElseGet(list::read),
                                workspace.threading().background()),
                read -> recent = read);
    }

    /** Opens a folder, a zip or a lesson, or takes one of the {@link Deliveries}. */
    public void open(Path place) {
        Delivery.at(place)
                .ifPresentOrElse(
                        workspace.deliveries()::take,
                        () -> open(() -> read(filesAt(place)), Request.PLAIN, course -> {}));
    }

    public void openBuiltIn() {
        open(Request.PLAIN::read, Request.PLAIN, course -> {});
    }

    /** Opens a course, or else the built-in one, and carries on once it is in the window. */
    public void open(Optional<Path> place, Runnable opened) {
        open(() -> place.map(path -> read(filesAt(path))).orElseGet(Request.PLAIN::read), Request.PLAIN, course -> {
            if (workspace.state() instanceof State.Working) {
                opened.run();
            }
        });
    }

    public void dropped(List<Path> files) {
        if (files.size() == 1) {
            open(files.get(0));
        } else {
            workspace
                    .observer()
                    .complain("Drop one thing at a time. To open several lessons, drop the folder that holds them.");
        }
    }

    /** Writes a new course in or under a chosen folder, under a title unless that is blank, opens it, and carries on. */
    public void start(Template template, Path chosen, String title, Runnable opened) {
        open(
                () -> {
                    Path folder = template.folderIn(chosen);
                    template.writeInto(folder, title);
                    return read(DesktopFiles.at(folder));
                },
                Request.PLAIN,
                course -> {
                    if (workspace.state() instanceof State.Working) {
                        opened.run();
                    }
                    workspace
                            .observer()
                            .say("Your course is in %s. Whatever you write is saved there as you go."
                                    .formatted(
                                            DesktopFiles.placeOf(course.files()).orElseThrow()));
                });
    }

    /** Takes up a saved edit. It may give the course another id, and with it other saved work. */
    public void edited(Course course) {
        String before = workspace.course().id();
        if (course.id().equals(before)) {
            workspace.reload(course, workspace.state().held().orElseThrow());
            return;
        }
        withWork(course, workspace.takeTurn(), theirs -> {
            workspace.reload(course, theirs.orElseThrow());
            workspace
                    .observer()
                    .say("The course's id is now \"%s\". Work saved under \"%s\" is kept, and comes back with that id."
                            .formatted(course.id(), before));
        });
    }

    /** Does what a second start asks. On a shared computer that may be someone else, so they are asked who they are. */
    void take(Request request) {
        workspace.after(
                new Profiles(workspace.store()).areShared(),
                shared -> workspace.whenSettled(() -> {
                    workspace.begin();
                    if (shared && workspace.state() instanceof State.Working) {
                        workspace.askWho();
                    }
                    workspace.observer().comeForward(Optional.empty());
                    Optional<Delivery> delivery = request.delivery();
                    if (delivery.isPresent()) {
                        workspace.deliveries().take(delivery.get());
                    } else if (!request.hasConsole()) {
                        request.place().ifPresent(this::open);
                    } else if (!request.equals(Request.PLAIN)) {
                        open(request::read, request, course -> {
                            if (request.present()) {
                                Opening place = workspace
                                        .state()
                                        .held()
                                        .map(Notebook::opening)
                                        .orElse(Opening.FIRST);
                                workspace
                                        .observer()
                                        .comeForward(Optional.of(place.lessonIn(course, request.lessonIn(course))));
                            }
                        });
                    }
                }));
    }

    private void open(Supplier<Course> reading, Request request, Consumer<Course> opened) {
        BooleanSupplier wanted = workspace.takeTurn();
        workspace.after(
                CompletableFuture.supplyAsync(reading, workspace.threading().background()),
                course -> withWork(course, wanted, theirs -> {
                    workspace.observer().clearNews();
                    workspace.switchTo(course, request.lessonIn(course), theirs);
                    opened.accept(course);
                }));
    }

    private void withWork(Course course, BooleanSupplier wanted, Consumer<Optional<Notebook>> ready) {
        workspace.after(workspace.workIn(course), theirs -> {
            if (!wanted.getAsBoolean() || workspace.state() instanceof State.Changing) {
                course.files().close();
            } else if (workspace.store().state().failed()
                    || (theirs.isEmpty() && workspace.state() instanceof State.Working)) {
                course.files().close();
                workspace.observer().complain(NOT_SAVING);
            } else {
                ready.accept(theirs);
            }
        });
    }

    private static CourseFiles filesAt(Path place) {
        if (Files.notExists(place)) {
            throw new BadInputException(
                    "\"%s\" is not there any more. It may have been moved, or be on a drive that is not connected."
                            .formatted(place));
        }
        if (!DesktopFiles.couldBeAt(place)) {
            throw new BadInputException(
                    "\"%s\" is not a course, homework, feedback or a hand-in. A course is a folder, a zip of one, or a lesson ending in .md."
                            .formatted(place.getFileName()));
        }
        return DesktopFiles.at(place);
    }

    private static Course read(CourseFiles files) {
        try {
            return Course.read(files).requireLessons();
        } catch (BadInputException empty) {
            files.close();
            throw new BadInputException("\"%s\" was not opened.\n%s"
                    .formatted(files.name(), empty.reason().lines().limit(3).collect(joining("\n"))));
        }
    }
}
