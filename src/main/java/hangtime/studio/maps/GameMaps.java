package hangtime.studio.maps;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import hangtime.game.Game;
import hangtime.game.MapSource;
import hangtime.game.Stage;
import hangtime.io.FileWatch;
import hangtime.io.tiled.LayerUse;
import hangtime.io.tiled.TiledMap;
import hangtime.levels.BodySize;
import hangtime.levels.Room;
import hangtime.sims.jumper.JumperSpec;
import hangtime.study.Presenter;
import hangtime.study.studio.StudioPresenter;
import hangtime.text.BadInputException;
import hangtime.text.Names;
import hangtime.text.Numbers;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Opens maps as levels of the open game, and keeps those levels in step with their files. The game holds a level's
 * walls and pieces, so a file that has gone costs only its art.
 */
public final class GameMaps extends Presenter {
    /** Where the student is told what has happened. */
    public interface Listener {
        void say(String text);

        void complain(String text);
    }

    private static final int WARNINGS_SHOWN = 2;

    private final Map<MapSource, LinkedMap> linked = new HashMap<>();
    private final Map<MapSource, String> failures = new HashMap<>();
    /** One for each source that has been asked for. The reading thread looks at them. */
    private final Map<MapSource, FileWatch> watches = new ConcurrentHashMap<>();

    private final StudioPresenter studio;
    private final Executor reader;
    private final Executor owner;
    private final Listener listener;

    /**
     * @param reader where files are read
     * @param owner the thread that the studio belongs to
     */
    public GameMaps(StudioPresenter studio, Executor reader, Executor owner, Listener listener) {
        this.studio = studio;
        this.reader = reader;
        this.owner = owner;
        this.listener = listener;
        studio.watch(() -> studio.game().stages(), any -> follow());
        studio.onChangeOf(studio::stageIndex, any -> changed());
    }

    /** The map of the level that is showing, once it has been read. */
    public Optional<LinkedMap> showing() {
        return studio.stage().map().map(linked::get);
    }

    /** What should be said beside a verdict on the level that is showing. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        studio.stage().map().map(failures::get).ifPresent(notes::add);
        showing().ifPresent(map -> notes.addAll(map.notes()));
        return notes;
    }

    /** Adds a map to the game as a level of its own. */
    public void open(Path file) {
        listener.say("Opening %s…".formatted(file.getFileName()));
        String game = studio.game().id();
        FileWatch watch = watchOf(file);
        read(() -> firstReading(file, watch), opening -> {
            if (studio.game().id().equals(game)) {
                add(opening, watch, String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.\\w+$", ""));
            }
        });
    }

    /** Reads the showing level's map with other layer uses, or at another scale. */
    public void choose(MapSource source) {
        Stage before = studio.stage();
        showing()
                .ifPresent(now -> read(() -> LinkedMap.of(source, now.map()), map -> {
                    int index = studio.game().stages().indexOf(before);
                    if (index >= 0) {
                        index = studio.stage().equals(before) ? studio.stageIndex() : index;
                        remember(map, watches.getOrDefault(now.source(), new FileWatch(name -> false)));
                        Game game = studio.game().withStage(index, stageOf(before.name(), map));
                        Game fitted = fitted(game, map);
                        studio.endStep();
                        studio.change(fitted);
                        studio.endStep();
                        listener.say(bodyChange(game, fitted));
                    }
                }));
    }

    /** Frees the levels that come from a file, which has been written over. */
    public void unlink(Path file) {
        String name = file.toAbsolutePath().toString();
        studio.change(studio.game()
                .withStages(studio.game().stages().stream()
                        .map(stage -> stage.map()
                                        .filter(map -> map.file().equals(name))
                                        .isPresent()
                                ? Stage.of(stage.name(), stage.level())
                                : stage)
                        .toList()));
    }

    /** Reads again each map whose files have changed. Call it now and then, where files are read. */
    public void look() {
        watches.forEach((source, watch) -> {
            if (watch.look()) {
                load(source, watch);
            }
        });
    }

    /** @param problem why its layers are not as guessed, if they are not */
    private record Opening(LinkedMap map, Optional<String> problem) {}

    /** A map that cannot be played as guessed still has to open, since its layers are chosen once it has. */
    private static Opening firstReading(Path file, FileWatch watch) {
        TiledMap map = TiledMap.read(file);
        map.files().forEach(watch::add);
        String name = file.toAbsolutePath().toString();
        try {
            return new Opening(LinkedMap.of(new MapSource(name, Map.of(), map.bestScale()), map), Optional.empty());
        } catch (BadInputException noRoom) {
            Map<String, String> scenery = LinkedMap.layerNames(map).stream()
                    .collect(toMap(layer -> layer, any -> Names.of(LayerUse.SCENERY)));
            return new Opening(
                    LinkedMap.of(new MapSource(name, scenery, map.bestScale()), map),
                    Optional.of(brief(noRoom.reason(), file)));
        }
    }

    /** The body is a step of its own where the level can do without it, so that undo can keep the level. */
    private void add(Opening opening, FileWatch watch, String name) {
        LinkedMap map = opening.map();
        Game before = studio.game();
        Game added = studio.game().withStageAdded(stageOf(name, map));
        remember(map, watch);
        studio.endStep();
        studio.change(
                hasRoom(added, map) ? added : fitted(added, map),
                before.stages().size());
        studio.endStep();
        studio.change(fitted(studio.game(), map));
        studio.endStep();
        List<String> said = new ArrayList<>();
        said.add(
                map.source().scale() == 1
                        ? "Added “%s”.".formatted(studio.stage().name())
                        : "Added “%s”, at %s times its size to suit the jump."
                                .formatted(
                                        studio.stage().name(),
                                        Numbers.brief(map.source().scale())));
        said.add(bodyChange(before, studio.game()));
        map.map().warnings().stream()
                .limit(WARNINGS_SHOWN)
                .forEach(warning -> said.add(brief(warning, Path.of(map.source().file()))));
        said.removeIf(String::isEmpty);
        opening.problem()
                .ifPresentOrElse(
                        problem -> listener.complain(
                                "%s Every layer is scenery for now: choose the walls under Layers.".formatted(problem)),
                        () -> listener.say(String.join(" ", said)));
    }

    private void remember(LinkedMap map, FileWatch watch) {
        linked.put(map.source(), map);
        watches.put(map.source(), watch);
    }

    /** Asks for each map that is new to the game, and gives each level what its file last held. */
    private void follow() {
        Set<MapSource> wanted = studio.game().stages().stream()
                .flatMap(stage -> stage.map().stream())
                .collect(toSet());
        List.of(linked, failures, watches).forEach(known -> known.keySet().retainAll(wanted));
        for (MapSource source : wanted) {
            FileWatch watch = new FileWatch(name -> false);
            if (watches.putIfAbsent(source, watch) == null) {
                reader.execute(() -> load(source, watch));
            }
        }
        Game before = studio.game();
        Game game = before;
        for (int i = 0; i < game.stages().size(); i++) {
            Stage stage = game.stages().get(i);
            LinkedMap map = stage.map().map(linked::get).orElse(null);
            if (map != null && !map.level().equals(stage.level())) {
                game = game.withStage(i, stageOf(stage.name(), map));
                game = hasRoom(game, map) ? game : fitted(game, map);
            }
        }
        if (!game.equals(before)) {
            studio.refresh(game);
            Optional.of(bodyChange(before, game))
                    .filter(text -> !text.isEmpty())
                    .ifPresent(listener::say);
        }
        changed();
    }

    private void load(MapSource source, FileWatch watch) {
        try {
            Path file = Path.of(source.file());
            watch.add(file);
            try {
                TiledMap map = TiledMap.read(file);
                map.files().forEach(watch::add);
                LinkedMap read = LinkedMap.of(source, map);
                owner.execute(() -> {
                    linked.put(source, read);
                    if (failures.remove(source) != null) {
                        listener.say("");
                    }
                    follow();
                });
            } catch (BadInputException broken) {
                fail(source, brief(broken.reason(), file));
            }
        } catch (InvalidPathException fromAnotherComputer) {
            fail(source, "This level's map is not on this computer.");
        }
    }

    private void fail(MapSource source, String reason) {
        owner.execute(() -> {
            String note = "%s The level is as it was when its map was last read.".formatted(reason);
            failures.put(source, note);
            if (linked.containsKey(source) || studio.level() instanceof Room) {
                listener.complain(note);
            }
            changed();
        });
    }

    private <T> void read(Supplier<T> reading, Consumer<T> done) {
        reader.execute(() -> {
            try {
                T read = reading.get();
                owner.execute(() -> {
                    try {
                        done.accept(read);
                    } catch (BadInputException unplayable) {
                        refuse(unplayable.reason());
                    }
                });
            } catch (BadInputException broken) {
                owner.execute(() -> refuse(broken.reason()));
            }
        });
    }

    private void refuse(String reason) {
        listener.complain("%s Your game has not changed.".formatted(reason));
        changed();
    }

    private static FileWatch watchOf(Path file) {
        FileWatch watch = new FileWatch(name -> false);
        watch.add(file);
        return watch;
    }

    private static Stage stageOf(String name, LinkedMap map) {
        return new Stage(name, map.level(), Optional.of(map.source()));
    }

    private static boolean hasRoom(Game game, LinkedMap map) {
        return map.level()
                .hasRoomFor(JumperSpec.size(game.design()).at(map.level().start()));
    }

    /** The body only ever shrinks, so that it still has room in the game's other levels. */
    private static Game fitted(Game game, LinkedMap map) {
        if (map.map().isOurs() && hasRoom(game, map)) {
            return game;
        }
        BodySize own = JumperSpec.size(game.design());
        BodySize suited = map.played().body();
        return game.withDesign(game.design()
                .with(JumperSpec.BODY_WIDTH, Math.min(own.width(), suited.width()))
                .with(JumperSpec.BODY_HEIGHT, Math.min(own.height(), suited.height())));
    }

    private static String bodyChange(Game before, Game after) {
        BodySize was = JumperSpec.size(before.design());
        BodySize now = JumperSpec.size(after.design());
        return was.equals(now)
                ? ""
                : "To fit this map, the body has shrunk to %s × %s px in every level."
                        .formatted(Numbers.brief(now.width()), Numbers.brief(now.height()));
    }

    /** A message without the map's folder, which the student knows. */
    private static String brief(String message, Path file) {
        return message.replace(file.getParent() + file.getFileSystem().getSeparator(), "");
    }
}
