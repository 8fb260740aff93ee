package hangtime.classroom.handin;

import hangtime.game.Game;
import hangtime.game.GameText;
import hangtime.journal.Draft;
import hangtime.journal.Work;
import hangtime.text.BadInputException;
import hangtime.text.Names;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A game that can go in a hand-in. Of two with one name, the later has a number after it. */
public record GameChoice(String id, String name) {
    /** The preference that holds the id of the game that was last chosen. */
    public static final String PREFERENCE = "hand-in-game";

    public static List<GameChoice> in(Work work) {
        List<GameChoice> choices = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (Draft saved : work.presentGames()) {
            try {
                Game game = GameText.read(saved.place().block(), saved.code());
                String name = game.name();
                for (int number = 2; !taken.add(name); number++) {
                    name = "%s (%d)".formatted(game.name(), number);
                }
                choices.add(new GameChoice(game.id(), name));
            } catch (BadInputException unreadable) {
                // The studio says why, and a teacher could make nothing of it.
            }
        }
        return choices;
    }

    /** Throws a {@link BadInputException} that lists the games, if none has this name. */
    public static GameChoice named(String name, Work work) {
        return Names.find("game", name, in(work), GameChoice::name);
    }
}
