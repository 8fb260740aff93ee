package hangtime.game;

import static java.util.stream.Collectors.joining;

import hangtime.course.code.Given;
import hangtime.engine.Quantity;
import hangtime.engine.Settings;
import hangtime.levels.LevelText;
import hangtime.levels.Room;
import hangtime.sims.jumper.JumperSpec;
import hangtime.text.Names;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.charset.StandardCharsets;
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

    public boolean isCoded() {
        return controller == Controller.CODE;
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

    /** With a level after the others, under a name that none of them has. */
    public Game withStageAdded(Stage stage) {
        String free =
                Titles.unused(stage.name(), stages.stream().map(Stage::name).toList());
        return withStages(
                Stream.concat(stages.stream(), Stream.of(stage.withName(free))).toList());
    }

    public Game withBests(List<BestRun> others) {
        return new Game(id, name, controller, design, code, stages, others);
    }

    /** The best run of a level, if neither it nor the controller is different now. */
    public Optional<BestRun> bestIn(Stage stage) {
        // Every stroke of the brush asks, and the conditions take writing out the whole level.
        if (bests.isEmpty()) {
            return Optional.empty();
        }
        String conditions = conditionsIn(stage);
        return bests.stream()
                .filter(best -> best.conditions().equals(conditions))
                .findFirst();
    }

    /** Names the levels that a player may be unable to finish. Only a finish in Play shows that they can. */
    public Optional<String> doubt() {
        List<String> goalless = new ArrayList<>();
        List<String> unfinished = new ArrayList<>();
        for (Stage stage : stages) {
            String name = "“%s”".formatted(stage.name());
            if (stage.level().goal().isEmpty()) {
                goalless.add(name);
            } else if (bestIn(stage).isEmpty()) {
                unfinished.add(name);
            }
        }
        String noGoal = naming(
                goalless,
                "%s has no goal, so it cannot be finished.",
                "These levels have no goal, so they cannot be finished: %s.");
        String noFinish = naming(
                unfinished,
                "You have not finished %s as it is now, so check that it can be done.",
                "You have not finished these levels as they are now, so check that they can be done: %s.");
        return Optional.of(String.join(" ", noGoal, noFinish).strip()).filter(said -> !said.isEmpty());
    }

    private static String naming(List<String> levels, String one, String several) {
        return levels.isEmpty() ? "" : (levels.size() == 1 ? one : several).formatted(Names.someOf(levels));
    }

    /** Keeps a run in place of the best under the same conditions. An old run stays while some level is as it was then. */
    public Game withBest(BestRun run) {
        List<String> present = bests.size() < BESTS_KEPT
                ? List.of()
                : stages.stream().map(this::conditionsIn).toList();
        List<BestRun> kept = new ArrayList<>(List.of(run));
        for (BestRun best : bests) {
            boolean wanted = kept.size() < BESTS_KEPT || present.contains(best.conditions());
            if (wanted && !best.conditions().equals(run.conditions())) {
                kept.add(best);
            }
        }
        return withBests(kept);
    }

    /** A word that changes with whatever decides how a level plays. Best runs are stored under it, so it must last. */
    public String conditionsIn(Stage stage) {
        boolean coded = isCoded();
        List<Quantity> heeded = coded
                ? GameCode.live(code)
                : GameCode.SLIDERS.stream().map(Given::quantity).toList();
        String all = heeded.stream()
                .filter(slider -> stage.level() instanceof Room || !slider.equals(JumperSpec.CEILING))
                // Leaving out the defaults lets a later release add a slider.
                .filter(slider -> !rounded(design.get(slider)).equals(rounded(slider.defaultValue())))
                .map(slider -> slider.name() + "=" + rounded(design.get(slider)))
                .sorted()
                .collect(joining(" ", LevelText.write(stage.level()) + " ", coded ? " code=" + code : ""));
        return UUID.nameUUIDFromBytes(all.getBytes(StandardCharsets.UTF_8)).toString();
    }

    /** Sliders that follow from one another come back to a value only to within rounding. */
    private static String rounded(double value) {
        return new BigDecimal(value, new MathContext(9)).stripTrailingZeros().toPlainString();
    }
}
