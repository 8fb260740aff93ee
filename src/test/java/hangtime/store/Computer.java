package hangtime.store;

import hangtime.journal.Notebook;
import hangtime.journal.Profile;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;

/** A data folder on which the app is started again and again. */
public final class Computer implements AutoCloseable {
    public static final Clock CLOCK = Clock.fixed(Instant.parse("2026-01-02T03:04:05Z"), ZoneOffset.UTC);
    private static final String COURSE = "hangtime";

    private final Path folder;
    private Store store;

    public Computer(Path folder) {
        this.folder = folder;
        store = new Store(folder);
    }

    /** Closes the app, and opens a lone student's work, or else nobody's. */
    public Notebook restart() {
        store.close();
        store = new Store(folder);
        return Notebooks.open(store, COURSE, CLOCK).join();
    }

    public Notebook switchTo(String name) {
        return Notebooks.open(store, COURSE, CLOCK, profile(name)).join().orElseThrow();
    }

    public Profiles profiles() {
        return new Profiles(store);
    }

    public Profile profile(String name) {
        return profiles().list().join().orElseThrow().stream()
                .filter(profile -> profile.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    @Override
    public void close() {
        store.close();
    }
}
