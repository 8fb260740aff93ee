package hangtime.journal;

import hangtime.engine.Failures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Carries writes to the file on a thread of its own. A write stays in the queue until it has been committed. */
public final class Store implements AutoCloseable {
    /** Long enough to gather a word's keystrokes into one commit. */
    private static final long PAUSE_MILLIS = 300;

    private static final long RETRY_MILLIS = 5000;

    interface Write {
        void to(Database database) throws SQLException;
    }

    interface Read<T> {
        T from(Database database) throws SQLException;
    }

    private final Path folder;
    private final ScheduledThreadPoolExecutor thread = new ScheduledThreadPoolExecutor(1, task -> {
        Thread saver = new Thread(task, "hangtime-saver");
        saver.setDaemon(true);
        return saver;
    });
    private final Map<Object, Write> queue = new LinkedHashMap<>();
    private @Nullable ScheduledFuture<?> nextCommit;
    private String problem = "";
    private Runnable listener = () -> {};

    /** Only the saver's thread touches this. */
    private @Nullable Database database;

    private @Nullable String lastCourse;

    public Store(Path folder) {
        this.folder = folder;
    }

    public synchronized SaveState state() {
        return new SaveState(!queue.isEmpty(), problem);
    }

    /** Tells one listener, on any thread, that the state may have changed. */
    public synchronized void onChange(Runnable changed) {
        listener = changed;
    }

    /** Commits what is waiting without the usual pause. */
    public synchronized void saveSoon() {
        if (!thread.isShutdown()) {
            thread.execute(this::commit);
        }
    }

    /** Commits what is waiting now, and gives the state after that. */
    public CompletableFuture<SaveState> flush() {
        return thread.isShutdown()
                ? CompletableFuture.completedFuture(state())
                : CompletableFuture.supplyAsync(this::commit, thread);
    }

    @Override
    public void close() {
        if (!thread.isShutdown()) {
            flush().thenRunAsync(this::leaveOpening, thread)
                    .thenRunAsync(this::disconnect, thread)
                    .join();
            thread.shutdownNow();
        }
    }

    /** Queues a write. It replaces any waiting write with the same key. */
    synchronized void write(Object key, Write write) {
        queue.put(key, write);
        commitAfter(PAUSE_MILLIS);
        listener.run();
    }

    /** The same as {@link #read}, for the work in one course. That course is the one that opens quickly next time. */
    <T> CompletableFuture<Optional<T>> readCourse(String course, Read<T> read) {
        return read(open -> {
            lastCourse = course;
            return read.from(open);
        });
    }

    /** Reads after committing what is waiting. It gives nothing if the file cannot be read, and the state says why. */
    <T> CompletableFuture<Optional<T>> read(Read<T> read) {
        return flush().thenApplyAsync(
                        flushed -> {
                            try {
                                return Optional.of(read.from(connect()));
                            } catch (SQLException | IOException | RuntimeException | LinkageError failure) {
                                fail(failure);
                                return Optional.empty();
                            }
                        },
                        thread);
    }

    private SaveState commit() {
        Map<Object, Write> batch;
        synchronized (this) {
            if (nextCommit != null) {
                nextCommit.cancel(false);
                nextCommit = null;
            }
            batch = new LinkedHashMap<>(queue);
        }
        if (batch.isEmpty()) {
            return state();
        }
        try {
            Database open = connect();
            open.inTransaction(() -> {
                for (Write write : batch.values()) {
                    write.to(open);
                }
            });
            synchronized (this) {
                // A write that was replaced during the commit is newer than what went in, and stays.
                batch.forEach(queue::remove);
                problem = "";
                listener.run();
            }
        } catch (SQLException | IOException | RuntimeException | LinkageError failure) {
            fail(failure);
        }
        return state();
    }

    private void fail(Throwable failure) {
        disconnect();
        synchronized (this) {
            problem = folder.resolve(Database.FILE_NAME) + " cannot be used: " + describe(failure);
            commitAfter(RETRY_MILLIS);
            listener.run();
        }
    }

    private static String describe(Throwable failure) {
        // SQLite wraps its plain reason in a code and brackets.
        return Failures.describe(failure).replaceFirst("^\\[SQLITE_\\w+].*\\((.+)\\)\\.$", "$1.");
    }

    private synchronized void commitAfter(long millis) {
        if (nextCommit == null && !thread.isShutdown()) {
            nextCommit = thread.schedule(this::commit, millis, TimeUnit.MILLISECONDS);
        }
    }

    private Database connect() throws SQLException, IOException {
        // A connection to a file that has been deleted would go on writing to nowhere.
        if (database != null && !Files.exists(database.file())) {
            disconnect();
        }
        if (database == null) {
            database = Database.open(folder, Schema.MIGRATIONS);
        }
        return database;
    }

    private void leaveOpening() {
        try {
            if (database != null && lastCourse != null) {
                Opening.leave(new Tables(database, Tables.latestProfile(database), lastCourse), folder);
            }
        } catch (SQLException | IOException notLeft) {
            // The next start reads the database instead.
        }
    }

    private void disconnect() {
        try {
            if (database != null) {
                database.close();
            }
        } catch (SQLException alreadyBroken) {
            // Nothing is lost by this: whatever was not committed is still in the queue.
        } finally {
            database = null;
        }
    }
}
