package hangtime.game;

import static java.util.stream.Collectors.joining;

import hangtime.engine.Settings;
import hangtime.sims.jumper.JumperSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * A student's game: one controller, and the levels that it is played in, in order.
 *
 * @param design the sliders, which are the jumper's settings without a level or a deliberate fault
 * @param code the student's Java, which is kept while the sliders are the controller
 */
public record Game(
        String id,
        String name,
        Controller controller,
        Settings design,
        String code,
        List<Stage> stages,
        List<BestRun> bests) {
    /** What moves the jumper. */
    public enum Controller {
        SLIDERS,
        CODE
    }

    private static final int BESTS_KEPT = 40;

    public Game {
        design = design.with(JumperSpec.LEVEL, JumperSpec.LEVEL.defaultValue())
                .with(JumperSpec.FAULT, JumperSpec.FAULT.defaultValue())
                .with(JumperSpec.LANDING, JumperSpec.LANDING.defaultValue());
        GameLimits.require(stages);
        stages = List.copyOf(stages);
        bests = List.copyOf(bests);
    }

    /** A new game of one level, moved by the sliders. */
    public static Game of(String name, Settings settings) {
        return new Game(
                UUID.randomUUID().toString(),
                name,
                Controller.SLIDERS,
                settings,
                "",
                List.of(Stage.of("Level 1", settings.get(JumperSpec.LEVEL))),
                List.of());
    }

    /** The jumper's settings in one of its levels. */
    public Settings settingsIn(Stage stage) {
        return design.with(JumperSpec.LEVEL, stage.level());
    }

    /** The same game under an id of its own. */
    public Game copy() {
        return new Game(UUID.randomUUID().toString(), name, controller, design, code, stages, bests);
    }

    public Game withName(String other) {
        return new Game(id, other, controller, design, code, stages, bests);
    }

    public Game withController(Controller other) {
        return new Game(id, name, other, design, code, stages, bests);
    }

    public Game withDesign(Settings other) {
        return new Game(id, name, controller, other, code, stages, bests);
    }

    public Game withCode(String other) {
        return new Game(id, name, controller, design, other, stages, bests);
    }

    public Game withStages(List<Stage> others) {
        return new Game(id, name, controller, design, code, others, bests);
    }

    public Game withStage(int index, Stage other) {
        List<Stage> changed = new ArrayList<>(stages);
        changed.set(index, other);
        return withStages(changed);
    }

    public Game withBests(List<BestRun> others) {
        return new Game(id, name, controller, design, code, stages, others);
    }

    /** The best run of a level, if neither it nor the controller is different now. */
    public Optional<BestRun> bestIn(Stage stage) {
        String course = conditionsIn(stage);
        return bests.stream().filter(best -> best.conditions().equals(course)).findFirst();
    }

    /** Keeps a run in place of the best under the same conditions. */
    public Game withBest(BestRun run) {
        return withBests(Stream.concat(
                        Stream.of(run),
                        bests.stream().filter(best -> !best.conditions().equals(run.conditions())))
                .limit(BESTS_KEPT)
                .toList());
    }

    /** A short word that changes with whatever decides how a level plays. */
    public String conditionsIn(Stage stage) {
        Settings settings = settingsIn(stage);
        String all = settings.values().keySet().stream()
                .map(parameter -> parameter.name() + "=" + settings.write(parameter))
                .sorted()
                .collect(joining(" ", "", controller == Controller.CODE ? " code=" + code : ""));
        return Integer.toHexString(all.hashCode()) + "-" + all.length();
    }
}
