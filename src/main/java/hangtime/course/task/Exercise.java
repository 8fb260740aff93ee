package hangtime.course.task;

import hangtime.course.code.CheckReport;
import hangtime.course.code.Given;
import hangtime.course.code.JavaText;
import hangtime.course.code.Scenario;
import hangtime.course.sim.Shortcut;
import hangtime.course.sim.SimCard;
import hangtime.engine.Settings;
import hangtime.levels.BodySize;
import hangtime.levels.Piece;
import hangtime.sims.jumper.JumperSpec;
import hangtime.text.BadInputException;
import hangtime.text.BadLineException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Code for the student to write, judged by what it does beside the solution.
 *
 * @param exact whether it is about the integrator, so that the other two are wrong
 * @param continues the id of the exercise whose code this one starts from, or empty
 * @param startsFromASolution whether its starter is that exercise's solution
 * @param startsFrom an exercise in another lesson whose code this one starts from, if the student has passed it
 * @param project the name of the project that this exercise finishes, or empty
 */
public record Exercise(
        TaskHeader header,
        int line,
        String ask,
        List<Given> given,
        String starter,
        String solution,
        SimCard<?> sim,
        List<Scenario> checks,
        boolean exact,
        String continues,
        boolean startsFromASolution,
        Optional<TaskName> startsFrom,
        String project,
        List<String> hints,
        String why)
        implements Task {

    public static final int LONGEST = 100_000;
    public static final String TOO_LONG = "This is longer than the limit of 100,000 characters for a program.";

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.exercise(this);
    }

    @Override
    public Kind kind() {
        return new Kind("exercise", false, true);
    }

    /** Proves that the starter compiles but fails, and that the solution passes. */
    public void prove(Function<String, CheckReport> judge) {
        try {
            CheckReport solved = judge.apply(solution);
            if (!solved.passed()) {
                throw new BadInputException(
                        "The solution fails. " + solved.complaints().get(0));
            }
            CheckReport started = judge.apply(starter);
            if (started.passed() || started.results().isEmpty()) {
                throw new BadInputException(
                        started.passed()
                                ? "The starter already passes every check."
                                : "The starter does not run. "
                                        + started.complaints().get(0));
            }
        } catch (BadInputException broken) {
            throw new BadLineException(line, broken.reason());
        }
    }

    /** The worlds of its project, by name: one for each of the card's presets. */
    public Map<String, Settings> worlds() {
        Map<String, Settings> worlds = new LinkedHashMap<>();
        sim.buttons().stream()
                .filter(Shortcut::preset)
                .forEach(world -> worlds.put(world.label(), sim.spec().apply(sim.settings(), world.assignments())));
        return worlds.isEmpty() ? Map.of("Home", sim.settings()) : worlds;
    }

    /** Whether a saved project would play as the card does. It has no pieces, and only the usual body. */
    public boolean fitsASavedProject() {
        return JumperSpec.size(sim.settings()).equals(BodySize.USUAL)
                && Stream.of(Piece.values()).noneMatch(piece -> JumperSpec.has(piece, sim.settings()));
    }

    /** The exercise whose passing code this one begins with. If there is none, it names no task. */
    public TaskName sourceIn(String lesson) {
        return startsFrom.orElse(new TaskName(lesson, continues));
    }

    /** Whether two programs differ in more than their comments and layout. */
    public static boolean differ(String code, String other) {
        Pattern ignored = Pattern.compile(JavaText.COMMENT + "|\\s");
        return !ignored.matcher(code)
                .replaceAll("")
                .equals(ignored.matcher(other).replaceAll(""));
    }

    @Override
    public List<String> texts() {
        return Stream.of(
                        Stream.of(ask, why, sim.caption()),
                        hints.stream(),
                        checks.stream().map(Scenario::advice))
                .flatMap(texts -> texts)
                .toList();
    }
}
