package hangtime.ui.studio;

import static java.util.stream.Collectors.joining;

import hangtime.io.FileWatch;
import hangtime.io.Threads;
import hangtime.io.tiled.LayerUse;
import hangtime.io.tiled.TiledMap;
import hangtime.levels.TileLevel;
import hangtime.sims.jumper.JumperSpec;
import hangtime.study.studio.StudioPresenter;
import hangtime.text.BadInputException;
import hangtime.ui.widgets.Lifetime;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The Tiled map that the studio's level comes from, if it does. It is read off the JavaFX thread, and again when it changes. */
final class MapFile {
    static final List<Integer> SCALES = List.of(1, 2, 3, 4);

    private static final long POLL_MILLIS = 300;

    private static final int WARNINGS_SHOWN = 3;

    /** A map, how its layers are being used, and the level that this gave. */
    record Open(Path file, TiledMap map, List<LayerUse> uses, int scale, TileLevel level) {}

    private final StudioPresenter studio;
    private final Notice notice;
    private final ObjectProperty<Optional<Open>> open = new SimpleObjectProperty<>(Optional.empty());
    private final ScheduledThreadPoolExecutor thread = Threads.named("map");

    /** The latest map that was read. Undoing an edit can make it the level's source again. */
    private @Nullable Open latest;

    private @Nullable ScheduledFuture<?> watching;

    MapFile(StudioPresenter studio, Notice notice, Lifetime lifetime) {
        this.studio = studio;
        this.notice = notice;
        studio.onChange(this::follow);
        lifetime.add(thread::shutdownNow);
    }

    ObservableValue<Optional<Open>> state() {
        return open;
    }

    /** What the showing level's map has that plays otherwise here, a sentence each. It belongs beside the verdict. */
    ObservableValue<List<String>> notes() {
        return open.map(state -> state.stream()
                .flatMap(read -> read.map().notes(read.uses()).stream())
                .map(note -> note.message())
                .toList());
    }

    Optional<Path> file() {
        return open.get().map(Open::file);
    }

    void open(Path file) {
        notice.say("Opening " + file.getFileName() + "…");
        read(() -> firstThatWorks(file, TiledMap.read(file)));
    }

    void use(List<LayerUse> uses, int scale) {
        open.get().ifPresent(now -> read(() -> opened(now.file(), now.map(), uses, scale)));
    }

    /** Layers keep the use that they were given, by name, and new ones are guessed. */
    private static Open reloaded(Open before) {
        TiledMap map = TiledMap.read(before.file());
        List<String> names =
                before.map().layers().stream().map(TiledMap.Layer::name).toList();
        List<LayerUse> uses = new ArrayList<>(map.guess());
        for (int i = 0; i < uses.size(); i++) {
            String name = map.layers().get(i).name();
            int was = i < names.size() && names.get(i).equals(name) ? i : names.indexOf(name);
            uses.set(i, was < 0 ? uses.get(i) : before.uses().get(was));
        }
        return opened(before.file(), map, uses, before.scale());
    }

    private static Open opened(Path file, TiledMap map, List<LayerUse> uses, int scale) {
        return new Open(file, map, List.copyOf(uses), scale, map.toLevel(uses, scale));
    }

    /** A map that cannot be played as guessed still has to open, since its layers and scale are chosen once it has. */
    private static Open firstThatWorks(Path file, TiledMap map) {
        List<LayerUse> open = Collections.nCopies(map.layers().size(), LayerUse.SCENERY);
        for (List<LayerUse> uses : List.of(map.guess(), open)) {
            for (int scale : SCALES) {
                try {
                    return opened(file, map, uses, scale);
                } catch (BadInputException noRoom) {
                    // The next is tried, and if none works the first is tried again for its reason.
                }
            }
        }
        return opened(file, map, map.guess(), 1);
    }

    private void read(Supplier<Open> reader) {
        thread.execute(() -> {
            try {
                Open read = reader.get();
                FileWatch files = new FileWatch(name -> false);
                read.map().files().forEach(files::add);
                Platform.runLater(() -> show(read, files));
            } catch (BadInputException broken) {
                Platform.runLater(() -> {
                    notice.complain(broken.reason() + " The level has not changed.");
                    // The controls go back to the uses that are still in force.
                    open.set(Optional.empty());
                    follow();
                });
            }
        });
    }

    private void show(Open read, FileWatch files) {
        if (thread.isShutdown()) {
            return;
        }
        latest = read;
        studio.endGesture();
        studio.change(studio.settings().with(JumperSpec.LEVEL, read.level()));
        studio.endGesture();
        follow();
        notice.say(read.map().warnings().stream()
                .limit(WARNINGS_SHOWN)
                .map(warning -> warning.replace(read.file().getParent() + File.separator, ""))
                .collect(joining("\n")));
        watch(files);
    }

    private void watch(FileWatch files) {
        if (watching != null) {
            watching.cancel(false);
        }
        watching = thread.scheduleWithFixedDelay(
                () -> {
                    if (files.look()) {
                        Platform.runLater(() -> open.get()
                                .filter(any -> !thread.isShutdown())
                                .ifPresent(before -> read(() -> reloaded(before))));
                    }
                },
                POLL_MILLIS,
                POLL_MILLIS,
                TimeUnit.MILLISECONDS);
    }

    /** Once the level has been edited or replaced, a change to the file must not wipe that out. */
    private void follow() {
        open.set(Optional.ofNullable(latest).filter(read -> read.level().equals(studio.level())));
    }
}
