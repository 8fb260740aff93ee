package hangtime.benchmark;

import hangtime.course.Course;
import hangtime.io.course.DesktopFiles;
import hangtime.journal.Bookmark;
import hangtime.journal.Notebook;
import hangtime.journal.SaveState;
import hangtime.store.Notebooks;
import hangtime.store.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;

/** Saved work to start on, written as the app writes it. */
final class MadeUpJournal {
    private static final String TEXT = "The ball is slowest at the top, but gravity is the same there as anywhere"
            + " else. I tried it on the Moon and on Mars, and a smaller pull made the throw both higher and longer.";

    private MadeUpJournal() {}

    /** A home folder whose student has this many notes, shared among the lessons, and is at the top of the first. */
    static Path homeWith(int entries) throws IOException {
        Path home = Child.newHome();
        Course course = Course.read(DesktopFiles.builtIn());
        List<Course.Listing> lessons = course.listings();
        try (Store store = new Store(dataFolder(home))) {
            Notebook notebook =
                    Notebooks.open(store, course.id(), Clock.systemUTC()).join();
            for (int entry = 0; entry < entries; entry++) {
                notebook.write(
                        notebook.newNote(lessons.get(entry % lessons.size()).id()), "Note " + entry + ". " + TEXT);
            }
            notebook.setBookmark(new Bookmark(lessons.get(0).id(), 0));
            if (!store.flush().join().equals(SaveState.SAVED)) {
                throw new IOException(store.state().problem());
            }
        }
        return home;
    }

    /** A crash leaves the start's shortcut out of date, which is the same as having none. */
    static void crash(Path home) throws IOException {
        Files.deleteIfExists(dataFolder(home).resolve("opening.properties"));
    }

    private static Path dataFolder(Path home) {
        String system = System.getProperty("os.name");
        return home.resolve(system.startsWith("Mac") ? "Library/Application Support/Hangtime" : "hangtime");
    }
}
