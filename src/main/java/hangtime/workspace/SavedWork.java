package hangtime.workspace;

import hangtime.classroom.handin.HandIn;
import hangtime.classroom.handin.HandInReader;
import hangtime.classroom.homework.SetHomework;
import hangtime.course.Course;
import hangtime.io.Threads;
import hangtime.journal.Destination;
import hangtime.journal.Notebook;
import hangtime.journal.Portfolio;
import hangtime.journal.Profile;
import hangtime.store.Backup;
import hangtime.store.DataFolder;
import hangtime.store.Profiles;
import hangtime.store.Recovery;
import hangtime.store.Transfer;
import hangtime.study.Signing;
import hangtime.text.BadInputException;
import hangtime.text.Numbers;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;

/** Restores backups, changes the data folder, and takes work in and out. */
public final class SavedWork {
    private final Workspace workspace;
    private final DataFolder dataFolder;
    private volatile WindowLock lock;

    SavedWork(Workspace workspace, DataFolder dataFolder, WindowLock lock) {
        this.workspace = workspace;
        this.dataFolder = dataFolder;
        this.lock = lock;
    }

    public Recovery recovery() {
        return new Recovery(workspace.store());
    }

    public Signing signing(Notebook notebook) {
        return new Signing(notebook, name -> nameIfUnnamed(notebook, name), workspace::askWho);
    }

    /** A student would take a profile with the default name for their own, and find the class's marks in it. */
    void nameIfATeachers(Notebook notebook) {
        if (hasSetHomework(notebook) && notebook.portfolio().knownAs().equals(Profile.FIRST_NAME)) {
            nameIfUnnamed(notebook, "Teacher");
        }
    }

    /** For a shared folder, whose next start lists the profiles before it has read any of them. */
    void nameOnceItIsATeachers(Notebook notebook) {
        notebook.onDocument(() -> {
            if (hasSetHomework(notebook)) {
                notebook.onDocument(() -> {});
                nameIfATeachers(notebook);
            }
        });
    }

    private static boolean hasSetHomework(Notebook notebook) {
        return !new SetHomework(notebook).all().isEmpty();
    }

    /** While saving fails the profile stays as it is, and is named the next time. */
    private void nameIfUnnamed(Notebook notebook, String name) {
        notebook.owner()
                .ifPresent(owner ->
                        workspace.after(new Profiles(workspace.store()).nameIfUnnamed(owner, name), listed -> {}));
    }

    public void restore(List<Backup> backups) {
        workspace.whenSettled(() -> workspace.change(
                () -> recovery().restore(backups),
                added -> workspace
                        .observer()
                        .say(
                                added == 0
                                        ? "Everything in the backup was already here."
                                        : "%s of work came back from the backup."
                                                .formatted(Numbers.counted(added, "piece"))),
                "The backup was not restored: %s"::formatted));
    }

    /** Saves in another folder from now on, and remembers it. */
    public void moveTo(Path folder) {
        workspace.whenSettled(() -> lock.takeFor(folder)
                .ifPresentOrElse(
                        next -> move(folder, next),
                        () -> workspace
                                .observer()
                                .complain("Another Hangtime window is using %s. Close that one first."
                                        .formatted(folder))));
    }

    /**
     * The open course's work, for a hand-in. The file may have more, from another computer or a command, and memory may
     * have what could not be saved.
     */
    public CompletableFuture<Portfolio> toHandIn(Notebook notebook) {
        Portfolio inMemory = notebook.portfolio();
        return new Transfer(workspace.store())
                .take(inMemory.profile())
                .thenApply(saved -> saved.map(inMemory::with).orElse(inMemory));
    }

    /** A student's work in every course. It fails with a {@link BadInputException} if the file cannot be read. */
    public CompletableFuture<HandIn> fullCopy(Profile student) {
        Course course = workspace.course();
        return required(new Transfer(workspace.store()).take(student))
                .thenApply(all ->
                        HandIn.fullCopy(all, all.knownAs(), Instant.now()).withTasksOf(course));
    }

    /** The work in memory, for when it cannot be saved. */
    public Optional<HandIn> emergencyCopy() {
        return workspace
                .state()
                .held()
                .map(Notebook::portfolio)
                .map(work -> HandIn.fullCopy(work, work.profile().name(), Instant.now()));
    }

    /** Merges a copy into its student's profile. If none here is clearly theirs, {@code ask} says where it goes, or cancels. */
    public void bringIn(
            Path file, Function<CopyQuestion, Optional<CopyQuestion.Answer>> ask, Consumer<String> refused) {
        Optional<Delivery> fromATeacher = Delivery.at(file).filter(Delivery::isFromATeacher);
        if (fromATeacher.isPresent()) {
            workspace.deliveries().take(fromATeacher.get());
            return;
        }
        BooleanSupplier wanted = workspace.takeTurn();
        Profile own = workspace.state().held().orElseThrow().portfolio().profile();
        workspace.after(
                CompletableFuture.supplyAsync(
                        () -> HandInReader.read(file), workspace.threading().background()),
                copy -> workspace.after(
                        destinationOf(copy),
                        found -> {
                            CopyQuestion question = new CopyQuestion(copy, own, found, false);
                            (question.hasKnownOwner()
                                            ? question.answers().stream().findFirst()
                                            : ask.apply(question))
                                    .filter(any -> wanted.getAsBoolean())
                                    .ifPresent(answer -> merge(question, answer));
                        },
                        refused),
                refused);
    }

    /** A start is answered only from the window's thread, so that a frozen window does not swallow it. */
    void listen() {
        lock.listen(request -> {
            Runnable take = () -> Threads.runOrReport(() -> workspace.courses().take(request));
            CompletableFuture.runAsync(take, workspace.threading().window()).join();
        });
    }

    Optional<String> folderWarning() {
        return dataFolder.warning();
    }

    WindowLock lock() {
        return lock;
    }

    CompletableFuture<Destination> destinationOf(HandIn copy) {
        return required(new Transfer(workspace.store()).destinationOf(copy.portfolio()));
    }

    /** Having someone's file is not choosing their profile, which may hold much that the file does not. */
    void merge(CopyQuestion question, CopyQuestion.Answer answer) {
        Destination into = question.destination(answer);
        boolean anothers = !into.profile().id().equals(question.own().id());
        if (anothers) {
            workspace.askWho();
        }
        workspace.change(
                () -> required(
                        new Transfer(workspace.store()).bring(question.copy().portfolio(), into.profile())),
                outcome -> {
                    if (anothers && !question.hasKnownOwner()) {
                        workspace.choose(outcome.profile());
                    }
                    workspace
                            .observer()
                            .say(outcome.describe()
                                    + into.doubt().map(doubt -> " " + doubt).orElse(""));
                },
                "The copy was not imported: %s"::formatted);
    }

    /** The lock and the note follow the file on the saver's thread, since the window may close before it hears. */
    private void move(Path folder, WindowLock next) {
        Path old = workspace.store().folder();
        workspace.change(
                () -> recovery()
                        .moveTo(folder)
                        .whenComplete((whole, failure) -> keepOneLock(next, failure == null))
                        .thenApply(whole -> remember(folder, old, whole)),
                news -> news.accept(workspace.observer()),
                reason -> "Work cannot be saved in %s: %s".formatted(folder, reason));
    }

    private void keepOneLock(WindowLock next, boolean moved) {
        if (!next.equals(lock)) {
            WindowLock spare = moved ? lock : next;
            lock = moved ? next : lock;
            spare.close();
            listen();
        }
    }

    /** Gives what to tell the window. */
    private Consumer<Workspace.Observer> remember(Path folder, Path old, boolean whole) {
        try {
            dataFolder.remember(folder);
        } catch (BadInputException notRemembered) {
            return window -> window.complain(notRemembered.reason());
        }
        String news = whole
                ? "Work is now saved in %s.".formatted(folder)
                : "Work is now saved in %s. Only what this window had opened was copied, since %s could not be read. Any other work is still there."
                        .formatted(folder, old);
        return window -> window.say(news);
    }

    private <T> CompletableFuture<T> required(CompletableFuture<Optional<T>> reading) {
        return reading.thenApply(read -> read.orElseThrow(
                () -> new BadInputException(workspace.store().state().problem())));
    }
}
