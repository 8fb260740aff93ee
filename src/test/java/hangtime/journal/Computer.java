package hangtime.journal;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;

/** A data folder on which the app is started again and again. */
final class Computer implements AutoCloseable {
    static final Clock CLOCK = Clock.fixed(Instant.parse("2026-01-02T03:04:05Z"), ZoneOffset.UTC);
    private static final String COURSE = "hangtime";

    private final Path folder;
    private Store store;

    Computer(Path folder) {
        this.folder = folder;
        store = new Store(folder);
    }

    /** Closes the app, and opens the work of whoever was here last. */
    Notebook restart() {
        store.close();
        store = new Store(folder);
        return Notebook.open(store, COURSE, CLOCK).join();
    }

    Notebook switchTo(String name) {
        return Notebook.open(store, COURSE, CLOCK, profile(name)).join().orElseThrow();
    }

    Profiles profiles() {
        return new Profiles(store);
    }

    Profile profile(String name) {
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
