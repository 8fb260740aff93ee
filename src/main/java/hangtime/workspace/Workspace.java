package hangtime.workspace;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import hangtime.classroom.homework.SetHomework;
import hangtime.course.Course;
import hangtime.course.Lesson;
import hangtime.io.Failures;
import hangtime.io.Threads;
import hangtime.journal.Moves;
import hangtime.journal.Notebook;
import hangtime.journal.Opening;
import hangtime.journal.Profile;
import hangtime.store.DataFolder;
import hangtime.store.Notebooks;
import hangtime.store.OpeningCache;
import hangtime.store.Store;
import hangtime.text.BadInputException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BiPredicate;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Who is working, on which course, saved where. It can be made on any thread, and is then used only on the window's.
 * {@link Courses} changes the course, {@link SavedWork} the file, and {@link Deliveries} takes the files that are sent.
 */
public final class Workspace implements AutoCloseable {
    /** The window. It is called on its own thread. */
    public interface Observer {
        /** Whatever was shown has to be closed before this returns, since closing it may write to its notebook. */
        void show(State state);

        /** The course was edited, and the same student carries on in place. */
        void reload();

        /** Another start has asked for this window, and perhaps for a lesson to be presented. */
        void comeForward(Optional<Course.Listing> toPresent);

        /** The student who is working has opened the homework with this id, or its feedback. */
        void showHomework(String id);

        /** Shows the report on one file, or that student's page in the marking of the homework that collects it. */
        void showHandIn(Path file, Profile student, Optional<SetHomework.Entry> homework);

        /** Returns once it is answered, with nothing if it is cancelled. */
        Optional<CopyQuestion.Answer> ask(CopyQuestion question);

        void say(String news);

        void complain(String problem);

        void clearNews();
    }

    /** Where things run: the window's own thread, and somewhere for reading files. */
    public record Threading(Executor window, Executor background) {}

    private final Store store;
    private final Threading threading;
    private final Clock clock;
    private final Opening opening;
    private final Courses courses = new Courses(this);
    private final Deliveries deliveries = new Deliveries(this);
    private final Optional<Path> firstFile;
    private final SavedWork savedWork;
    private final List<Runnable> afterChange = new ArrayList<>();

    private Course course;
    private Optional<Course.Listing> named;
    private State state = new State.Starting();
    private @Nullable Observer observer;
    private @Nullable CompletableFuture<Notebook> firstNotebook;

    /** Counts changes of state and requests for them, so that a slow request cannot replace a later one. */
    private int turn;

    /** Reads the course and, without SQLite if it can, what the first frame needs. */
    public Workspace(Request request, DataFolder folder, WindowLock lock, Threading threading, Clock clock) {
        this.threading = threading;
        this.clock = clock;
        Request.Start start = request.start();
        course = start.course();
        named = request.lessonIn(course);
        firstFile = start.next();
        store = new Store(folder.path(), folder.expected(), clock);
        savedWork = new SavedWork(this, folder, lock);
        opening = OpeningCache.glance(folder.path(), course.id())
                .or(() -> OpeningCache.read(store, course.id()).join())
                .orElse(Opening.FIRST);
    }

    public State state() {
        return state;
    }

    public Course course() {
        return course;
    }

    public Store store() {
        return store;
    }

    public Courses courses() {
        return courses;
    }

    public Deliveries deliveries() {
        return deliveries;
    }

    public SavedWork savedWork() {
        return savedWork;
    }

    /** How things stood at the start. */
    public Opening opening() {
        return opening;
    }

    /** The lesson that was asked for, or else the one that was open last. */
    public Course.Listing firstLesson() {
        return opening.lessonIn(course, named);
    }

    /** Starts reading a lone student's work, if {@code needed} says that the first frame will show some. */
    public void readAheadIf(BiPredicate<Lesson, Double> needed) {
        Course.Listing first = firstLesson();
        if (!opening.shared() && needed.test(course.lesson(first), named.isPresent() ? 0 : opening.placeIn(first))) {
            var unused = firstNotebook();
        }
    }

    public void observe(Observer window) {
        observer = window;
        store.onChange(() -> {
            if (!store.state().failed()) {
                threading.window().execute(this::findOwner);
            }
        });
    }

    /** Takes later starts' requests from now on. It can wait until the first frame has been shown. */
    public void acceptStarts() {
        savedWork.listen();
        savedWork.folderWarning().ifPresent(observer()::complain);
        findOwner();
        firstFile.ifPresent(courses::open);
    }

    /** Opens a lone student's work, or asks who is there. */
    public void begin() {
        whenSettled(() -> {
            if (state instanceof State.Starting) {
                show(
                        opening.shared()
                                ? new State.AskingWho(Optional.empty())
                                : new State.Working(opening, named, this::firstNotebook));
            }
        });
    }

    public void askWho() {
        if (!(state instanceof State.Changing)) {
            show(new State.AskingWho(state.held()));
        }
    }

    /** Nobody takes over while the last student's work is only in memory. */
    public void choose(Profile profile) {
        if (state instanceof State.AskingWho) {
            observer().clearNews();
            BooleanSupplier wanted = takeTurn();
            after(
                    Notebooks.open(store, course.id(), clock, profile),
                    read -> read.filter(any -> wanted.getAsBoolean() && !hasUnsavedWork())
                            .ifPresent(this::enter));
        }
    }

    /** Returns from the question of who is there to the work that it interrupted. */
    public void goBack() {
        if (state instanceof State.AskingWho) {
            state.held().ifPresent(this::reopen);
        }
    }

    public boolean hasUnsavedWork() {
        return store.state().failed()
                && state.held().filter(Notebook::hasNewWork).isPresent();
    }

    /** Saves what is waiting. The next start waits for that, and then opens its own window. Any thread may call this. */
    @Override
    public void close() {
        savedWork.lock().stopListening();
        store.close();
        savedWork.lock().close();
        course.files().close();
    }

    Observer observer() {
        return requireNonNull(observer);
    }

    Clock clock() {
        return clock;
    }

    Threading threading() {
        return threading;
    }

    /** Whether this is still the work on screen, since someone else may sit down while a file is being read. */
    boolean shows(Notebook notebook) {
        return state instanceof State.Working working && working.notebook().equals(notebook);
    }

    /** Runs something now or, if the file is being changed, once that is over. */
    void whenSettled(Runnable action) {
        if (state instanceof State.Changing) {
            afterChange.add(action);
        } else {
            action.run();
        }
    }

    /** Closes the work while the file changes, and reads it again after. */
    <T> void change(Supplier<CompletableFuture<T>> change, Consumer<T> done, UnaryOperator<String> ifRefused) {
        State before = state;
        show(new State.Changing(before.held()));
        after(
                change.get(),
                result -> {
                    if (before instanceof State.AskingWho) {
                        show(before);
                        done.accept(result);
                    } else {
                        Optional<Profile> student = before.held().flatMap(Notebook::owner);
                        after(Notebooks.reopen(store, course.id(), clock, student), read -> {
                            resume(read);
                            done.accept(result);
                        });
                    }
                },
                reason -> {
                    show(
                            before instanceof State.Working working
                                    ? new State.Working(working.notebook(), named)
                                    : before);
                    observer().complain(ifRefused.apply(reason));
                });
    }

    /** Gives the present student's notebook in a course, or nothing if nobody is working. Whatever is waiting is saved first. */
    CompletableFuture<Optional<Notebook>> workIn(Course other) {
        Optional<Notebook> present = state instanceof State.Working ? state.held() : Optional.empty();
        // A second notebook of the same course would miss whatever is typed while it is being read.
        return present.flatMap(Notebook::owner)
                .filter(owner -> !other.id().equals(course.id()))
                .map(owner -> Notebooks.open(store, other.id(), clock, owner))
                .orElseGet(() -> store.flush()
                        .thenApply(saved -> present.filter(any -> other.id().equals(course.id()))));
    }

    /** Leaves this course for another. With no notebook, whoever is there has still to say so. */
    void switchTo(Course other, Optional<Course.Listing> lesson, Optional<Notebook> theirs) {
        Course left = course;
        Optional<Notebook> held = state.held().filter(any -> other.id().equals(left.id()));
        course = other;
        named = lesson;
        theirs.ifPresentOrElse(this::enter, () -> show(new State.AskingWho(held)));
        left.files().close();
    }

    void reload(Course edited, Notebook theirs) {
        course = edited;
        theirs.follow(Moves.in(course));
        state = new State.Working(theirs, Optional.empty());
        observer().reload();
    }

    /** Begins a request, and gives a test of whether it is still the latest. */
    BooleanSupplier takeTurn() {
        int own = ++turn;
        return () -> own == turn;
    }

    /** Brings a result back to the window's thread. Bad input, there or in what follows, is complained of. */
    <T> void after(CompletableFuture<T> work, Consumer<T> done) {
        after(work, done, observer()::complain);
    }

    <T> void after(CompletableFuture<T> work, Consumer<T> done, Consumer<String> refused) {
        Threads.reportFailure(work.handleAsync(
                (result, failure) -> {
                    if (failure == null) {
                        try {
                            done.accept(result);
                        } catch (BadInputException bad) {
                            observer().complain(bad.reason());
                        }
                    } else if (failure.getCause() instanceof BadInputException bad) {
                        refused.accept(bad.reason());
                    } else {
                        Threads.report(failure);
                        refused.accept(Failures.describe(requireNonNullElse(failure.getCause(), failure)));
                    }
                    return null;
                },
                threading.window()));
    }

    private synchronized CompletableFuture<Notebook> firstNotebook() {
        if (firstNotebook == null) {
            Course first = course;
            firstNotebook = Notebooks.open(store, first.id(), clock).thenApply(notebook -> {
                notebook.follow(Moves.in(first));
                return notebook;
            });
        }
        return firstNotebook;
    }

    /** A notebook is nobody's if the file could not be read, or if the quick start wrongly took it for a lone student's. */
    private void findOwner() {
        if (state instanceof State.Working working) {
            int seen = turn;
            after(working.work().get(), notebook -> {
                if (seen == turn && notebook.owner().isEmpty() && !store.state().failed()) {
                    reopen(notebook);
                }
            });
        }
    }

    private void reopen(Notebook before) {
        show(new State.Changing(Optional.of(before)));
        after(Notebooks.reopen(store, course.id(), clock, before.owner()), read -> {
            resume(read);
            if (before.owner().isEmpty()
                    && !before.opening().shared()
                    && !store.state().failed()) {
                observer()
                        .say(
                                before.hasNewWork() && read.opening().shared()
                                        ? "The data folder is back, and so is your saved work. What was done meanwhile is in the profile called %s."
                                                .formatted(Profile.UNCLAIMED)
                                        : "The data folder is back, and so is your saved work.");
            }
        });
    }

    /** Goes on with what has been read, unless the notebook in memory has more than the file can give. */
    private void resume(Notebook read) {
        boolean unread = read.owner().isEmpty() && !read.opening().shared();
        if (unread || hasUnsavedWork()) {
            enter(state.held().orElse(read));
        } else if (read.owner().isEmpty()) {
            show(new State.AskingWho(Optional.empty()));
        } else {
            enter(read);
        }
    }

    private void enter(Notebook notebook) {
        notebook.follow(Moves.in(course));
        if (notebook.opening().shared()) {
            savedWork.nameOnceItIsATeachers(notebook);
        }
        show(new State.Working(notebook, named));
    }

    private void show(State next) {
        turn++;
        state = next;
        if (next instanceof State.Working) {
            named = Optional.empty();
        } else if (next instanceof State.AskingWho) {
            next.held().ifPresent(savedWork::nameIfATeachers);
        }
        observer().show(next);
        deliveries.deliver();
        if (!(next instanceof State.Changing)) {
            afterChange.forEach(action -> threading.window().execute(() -> whenSettled(action)));
            afterChange.clear();
        }
    }
}
