package hangtime.journal;

import hangtime.game.Game;
import hangtime.game.Stage;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Tells how much two versions of a game differ, without writing either out. */
final class GameChanges {
    /** Losing fewer lines of code or tiles than this is ordinary editing, however few there were. */
    private static final int TRIFLE = 5;

    private GameChanges() {}

    /** Whether they would be saved as the same text. */
    static boolean areSame(Game one, Game other) {
        return one.bests().equals(other.bests())
                && maps(one).equals(maps(other))
                && made(one).equals(made(other));
    }

    /** What the student made: the game without its best runs, or the files and pictures of its maps. */
    static Game made(Game game) {
        return game.withBests(List.of())
                .withStages(game.stages().stream()
                        .map(stage -> Stage.of(stage.name(), stage.tiles()))
                        .toList());
    }

    /** Whether a whole level has gone, or most of one, or most of the code. */
    static boolean isBigLoss(Game before, Game after) {
        if (after.stages().size() < before.stages().size()) {
            return true;
        }
        Set<String> lines = new HashSet<>(before.code().lines().toList());
        int linesBefore = lines.size();
        lines.retainAll(new HashSet<>(after.code().lines().toList()));
        // Counting over all of the levels makes putting them in another order no loss.
        long lostTiles = tilesIn(before.stages()) - tilesIn(after.stages());
        long tilesEdited = tilesIn(before.stages().stream()
                .filter(stage -> !after.stages().contains(stage))
                .toList());
        return isMost(linesBefore - lines.size(), linesBefore) || isMost(lostTiles, tilesEdited);
    }

    private static boolean isMost(long lost, long all) {
        return lost >= TRIFLE && 2 * lost > all;
    }

    private static long tilesIn(List<Stage> stages) {
        return stages.stream().mapToLong(Stage::tileCount).sum();
    }

    private static List<?> maps(Game game) {
        return game.stages().stream()
                .map(stage -> List.of(stage.map(), stage.doubts()))
                .toList();
    }
}
