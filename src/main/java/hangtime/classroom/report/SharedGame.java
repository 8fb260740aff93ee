package hangtime.classroom.report;

import static java.util.stream.Collectors.joining;

import hangtime.engine.StepClock;
import hangtime.game.BestRun;
import hangtime.game.Game;
import hangtime.game.GameText;
import hangtime.game.Stage;
import hangtime.journal.Draft;
import hangtime.journal.Work;
import hangtime.sims.jumper.JumperSpec;
import hangtime.text.BadInputException;
import hangtime.text.Numbers;
import hangtime.text.Scale;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A game in a hand-in, as a teacher sees it. It is all plain text and pictures, and its code is never run.
 *
 * @param code empty unless it is the game's controller
 * @param sliders empty, like the levels, if the game cannot be shown
 */
public record SharedGame(String title, String note, List<Shown> levels, String code, String sliders) {
    /** A hand-in has one game, so more than a few come only from a file that was made by hand. */
    private static final int MOST_GAMES = 5;

    private static final int MOST_LEVELS = 24;

    /** One level. */
    public record Shown(String name, String best, LevelPicture picture) {}

    /** The games in all of a student's hand-ins, newest first. */
    public static List<SharedGame> in(Work work) {
        List<Draft> saved = work.presentGames();
        List<SharedGame> games = new ArrayList<>(saved.stream()
                .sorted(Comparator.comparing(Draft::updated).reversed())
                .limit(MOST_GAMES)
                .map(SharedGame::of)
                .toList());
        if (saved.size() > MOST_GAMES) {
            games.add(notShown(
                    "Older games",
                    "Only the newest %d of their %d games are shown.".formatted(MOST_GAMES, saved.size())));
        }
        return games;
    }

    private static SharedGame of(Draft saved) {
        try {
            return of(GameText.read(saved.place().block(), saved.code()));
        } catch (BadInputException unreadable) {
            return notShown("A game that cannot be shown", Excerpts.line(unreadable.reason()));
        }
    }

    private static SharedGame of(Game game) {
        boolean coded = game.controller() == Game.Controller.CODE;
        String note =
                coded ? "Their own code moves the jumper. It has not been run here." : "The sliders move the jumper.";
        if (game.stages().size() > MOST_LEVELS) {
            note += " Only the first %d of its %d levels are shown."
                    .formatted(MOST_LEVELS, game.stages().size());
        }
        return new SharedGame(
                "Game: %s".formatted(Excerpts.line(game.name())),
                note,
                game.stages().stream()
                        .limit(MOST_LEVELS)
                        .map(stage -> shown(game, stage))
                        .toList(),
                coded ? game.code() : "",
                sliders(game));
    }

    private static SharedGame notShown(String title, String why) {
        return new SharedGame(title, why, List.of(), "", "");
    }

    private static Shown shown(Game game, Stage stage) {
        return new Shown(
                Excerpts.line(stage.name()),
                game.bestIn(stage).map(SharedGame::describe).orElse("They have no best time for this version."),
                new LevelPicture(game.settingsIn(stage)));
    }

    private static String describe(BestRun best) {
        return "Best time, by their own record: %s s, with %s and %s."
                .formatted(
                        Numbers.fixed((double) best.steps() / StepClock.RATE, 2),
                        Numbers.counted(best.coins(), "coin"),
                        Numbers.counted(best.deaths(), "death"));
    }

    private static String sliders(Game game) {
        return JumperSpec.SPEC.parameters().stream()
                .filter(parameter -> !parameter.equals(JumperSpec.LEVEL) && !parameter.equals(JumperSpec.FAULT))
                .map(parameter ->
                        "%s: %s".formatted(parameter.label(), game.design().show(parameter, Scale.PIXELS)))
                .collect(joining("\n"));
    }
}
