package hangtime.journal;

import static hangtime.journal.Games.latest;

import hangtime.game.Game;
import hangtime.game.GameText;
import hangtime.game.Titles;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A game that was changed in two places. The later change stands, and the other is kept as a game of its own, where
 * the student will see it.
 *
 * @param name the game's name
 * @param keptAs the name of the game that holds the other change
 * @param fromFile whether that other change is the one that was imported
 * @param draft that game's first version
 */
public record GameFork(String name, String keptAs, boolean fromFile, Draft draft) {
    /** The forks in a merge of two sides that each hold their games' earlier versions. */
    static List<GameFork> between(Work ours, Work theirs, Work joined) {
        Map<Place, List<SavedGame>> here = versionsIn(ours);
        Map<Place, List<SavedGame>> there = versionsIn(theirs);
        Map<Place, List<SavedGame>> all = versionsIn(joined);
        List<GameFork> forks = new ArrayList<>();
        here.forEach((place, own) -> {
            List<SavedGame> other = there.getOrDefault(place, own);
            SavedGame stands = latest(all.getOrDefault(place, own));
            boolean ownStands = stands.draft().code().equals(latest(own).draft().code());
            List<SavedGame> winner = ownStands ? own : other;
            List<SavedGame> loser = ownStands ? other : own;
            latest(loser)
                    .game()
                    .filter(lost -> !hasSeen(winner, loser, lost, joined))
                    .ifPresent(lost -> {
                        Stream<String> names = all.values().stream()
                                .flatMap(versions -> latest(versions).game().stream())
                                .map(Game::name);
                        String keptAs = Titles.unused(
                                lost.name(),
                                Stream.concat(names, forks.stream().map(GameFork::keptAs))
                                        .toList());
                        forks.add(new GameFork(
                                stands.game().orElse(lost).name(),
                                keptAs,
                                ownStands,
                                asAnotherGame(latest(loser), lost.withName(keptAs), joined)));
                    });
        });
        return forks;
    }

    String describe() {
        String which = fromFile
                ? "The game “%s” was changed in both places. The change made here is later and stands, and the one from the file is in your games as “%s”."
                : "The game “%s” was changed in both places. The change from the file is later and stands, and the one made here is in your games as “%s”.";
        return which.formatted(name, keptAs);
    }

    /** Whether the winner grew out of the lost game. A sitting goes on editing its version, which keeps its id. */
    private static boolean hasSeen(List<SavedGame> winner, List<SavedGame> loser, Game lost, Work joined) {
        Optional<Game> made = Optional.of(GameChanges.made(lost));
        Predicate<SavedGame> isLost =
                version -> version.game().map(GameChanges::made).equals(made);
        Set<String> ids =
                winner.stream().map(version -> joined.firstId(version.id)).collect(Collectors.toSet());
        return loser.stream()
                        .filter(version -> ids.contains(joined.firstId(version.id)))
                        .anyMatch(isLost)
                || winner.stream().anyMatch(isLost);
    }

    /** Its id follows from the version's, so two computers that import from each other make the same game. */
    private static Draft asAnotherGame(SavedGame version, Game game, Work joined) {
        UUID id = UUID.nameUUIDFromBytes(joined.firstId(version.id).getBytes(StandardCharsets.UTF_8));
        return new Draft(
                UUID.randomUUID().toString(), Place.ofGame(id.toString()), GameText.write(game), version.saved);
    }

    private static Map<Place, List<SavedGame>> versionsIn(Work work) {
        return work.drafts().stream()
                .filter(draft -> draft.place().isGame())
                .collect(Collectors.groupingBy(
                        Draft::place, LinkedHashMap::new, Collectors.mapping(SavedGame::new, Collectors.toList())));
    }
}
