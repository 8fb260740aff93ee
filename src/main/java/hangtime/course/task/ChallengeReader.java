package hangtime.course.task;

import hangtime.course.files.Yaml;
import hangtime.course.formula.Amount;
import hangtime.course.quiz.Arithmetic;
import hangtime.course.quiz.NumberKey;
import hangtime.course.quiz.QuizReader;
import hangtime.course.quiz.Variables;
import hangtime.course.sim.PixelSlips;
import hangtime.course.sim.SimCard;
import hangtime.course.sim.SimReader;
import hangtime.engine.Assignment;
import hangtime.engine.Flight;
import hangtime.engine.Measure;
import hangtime.engine.Motion;
import hangtime.engine.Parameter;
import hangtime.engine.Quantity;
import hangtime.engine.Script;
import hangtime.engine.Settings;
import hangtime.text.BadInputException;
import hangtime.text.KnownUnit;
import hangtime.text.Names;
import hangtime.text.Numbers;
import hangtime.text.Scale;
import hangtime.text.Unit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Reads a {@code challenge} block. */
public final class ChallengeReader<S extends Motion> {
    private final Yaml block;
    private final Arithmetic numbers;
    private final QuizReader questions;
    private final SimCard<S> sim;
    private final PixelSlips slips;

    private ChallengeReader(Yaml block, Arithmetic numbers, SimCard<S> sim) {
        this.block = block;
        this.numbers = numbers;
        this.questions = new QuizReader(numbers);
        this.sim = sim;
        this.slips = PixelSlips.on(block.get("sim"), sim.scale());
    }

    public static Challenge read(Yaml block) {
        TaskHeader.allow(
                block,
                "id",
                "ask",
                "vary",
                "sim",
                "goals",
                "answer",
                "unit",
                "within",
                "mistakes",
                "solution",
                "hint",
                "hints",
                "why");
        Challenge challenge = new Challenge(
                TaskHeader.read(block),
                block.line(),
                Variables.read(block),
                numbers -> new ChallengeReader<>(block, numbers, SimReader.read(block.get("sim"), numbers)).puzzle());
        challenge.pose(0);
        // A formula's warning may need numbers that the first draw lacks, such as an angle that is not 0.
        challenge.pose(challenge.draws() - 1);
        return challenge;
    }

    private Puzzle puzzle() {
        if (block.find("goals").isPresent() == block.find("answer").isPresent()) {
            throw block.problem("A challenge needs either \"goals\" or a numeric \"answer\" to measure, and not both.");
        }
        return block.find("answer").isPresent() ? practical() : tuning();
    }

    private Puzzle practical() {
        NumberKey key = questions.numberKey(block, 5);
        Yaml solution = block.find("solution")
                .orElseThrow(
                        () -> block.problem(
                                "\"solution\" is missing. It shows that the answer can be measured, as a formula in the run's measures. Add a line such as solution: top_speed / airtime"));
        Supplier<String> measured = () -> Numbers.exact(withMeasures().read(solution, key.unit()));
        if (solution.warnings().areWanted()) {
            try {
                String unused = measured.get();
            } catch (BadInputException reportedByCheck) {
                // Only its warnings are wanted now. Students can do the task without it.
            }
        }
        return puzzle(sim, new Aim.Measurement(key), measured);
    }

    private Puzzle tuning() {
        if (sim.controls().isEmpty() || block.itemsOf("goals").isEmpty()) {
            throw block.problem(
                    "A challenge needs at least one goal, and \"controls\" in its sim for the student to change.");
        }
        List<Goal<S>> wanted = block.itemsOf("goals").stream().map(this::goal).toList();
        Yaml solution = block.find("solution").orElseThrow(this::missingSolution);
        Settings solved = sim.spec()
                .apply(
                        sim.settings(),
                        solution.entries().stream().map(this::assignment).toList());
        solution.checked(() -> sim.spec().model(solved, sim.scale()));
        requireIndependentControls();
        // The usual sliders suit a screen, and are far too short for a playing field.
        SimCard<S> card = sim.scale() == Scale.METRES ? sim.reaching(solved) : sim;
        Goals<S> goals = new Goals<>(card, wanted);
        return puzzle(card, goals, () -> goals.answer(solved));
    }

    private BadInputException missingSolution() {
        String example = sim.controls().stream()
                .map(control -> control.name() + ": "
                        + (control instanceof Quantity
                                ? sim.settings().show(control, sim.scale())
                                : sim.settings().write(control)))
                .collect(Collectors.joining(", "));
        return block.problem(
                "\"solution\" is missing. It proves that the challenge can be done. Add this line, with values that meet the goals: solution: {%s}"
                        .formatted(example));
    }

    /** An answer holds only the controls' values. If one moved another, marking would not run what the student saw. */
    private void requireIndependentControls() {
        for (Parameter<?> moved : sim.controls()) {
            if (moved instanceof Quantity quantity) {
                Settings nudged = sim.spec()
                        .apply(
                                sim.settings(),
                                List.of(Assignment.of(quantity, sim.settings().get(quantity) + 1)));
                for (Parameter<?> other : sim.controls()) {
                    if (!other.equals(moved)
                            && !nudged.get(other).equals(sim.settings().get(other))) {
                        throw block.get("sim")
                                .get("controls")
                                .problem("\"" + other.name() + "\" follows from \"" + moved.name()
                                        + "\", so a challenge cannot offer both.");
                    }
                }
            }
        }
    }

    private Puzzle puzzle(SimCard<S> card, Aim aim, Supplier<String> solution) {
        return new Puzzle(
                numbers.fill(block.get("ask")),
                card,
                aim,
                questions.hints(block),
                questions.optionalText(block, "why"),
                solution);
    }

    /** A practical's solution is a formula in what a student could measure, on the lesson's scale. */
    private Arithmetic withMeasures() {
        Flight<S> run = sim.runs(
                        sim.spec().apply(sim.settings(), sim.opening().assignments()),
                        sim.opening().input())
                .get(0);
        Map<String, Double> values = new LinkedHashMap<>(numbers.values());
        for (Measure<S> measure : sim.spec().measures()) {
            double value = measure.read(run);
            if (Double.isFinite(value)) {
                values.put(measure.name().replace('-', '_'), measure.unit().toScale(value, sim.scale()));
            }
        }
        return new Arithmetic(values);
    }

    private Assignment<?> assignment(Yaml value) {
        return value.as(text -> {
            Parameter<?> control =
                    Names.<Parameter<?>>find("control on this card", value.name(), sim.controls(), Parameter::name);
            if (!(control instanceof Quantity quantity)) {
                return Assignment.parse(control, text);
            }
            double number = inModel(value, quantity.unit(), bare -> slips.checkBare(value, quantity, bare));
            return Assignment.parse(quantity, Numbers.exact(number));
        });
    }

    private double bound(Yaml value, Unit unit) {
        return inModel(value, unit, bare -> slips.checkBare(value, unit, bare));
    }

    /** A formula's value in the model's own unit, which is what it is in unless another is written after it. */
    private double inModel(Yaml value, Unit unit, DoubleConsumer ifBare) {
        Amount amount = numbers.amount(value, unit.symbol(Scale.METRES));
        if (amount.unit().isEmpty()) {
            ifBare.accept(amount.value());
            return amount.value();
        }
        return value.checked(() -> KnownUnit.toModel(amount.value(), amount.unit(), unit));
    }

    private Goal<S> goal(Yaml goal) {
        goal.allowing("label", "measure", "x", "at-least", "at-most", "input", "too-low", "too-high");
        boolean wall = goal.get("measure").text().equals("height-at");
        double x = wall ? bound(goal.get("x"), Unit.LENGTH) : 0;
        Measure<S> measure = wall ? Measure.heightAt(x) : goal.get("measure").as(sim.spec()::measure);
        double atLeast =
                goal.find("at-least").map(value -> bound(value, measure.unit())).orElse(Double.NEGATIVE_INFINITY);
        double atMost =
                goal.find("at-most").map(value -> bound(value, measure.unit())).orElse(Double.POSITIVE_INFINITY);
        if (atLeast > atMost || (Double.isInfinite(atLeast) && Double.isInfinite(atMost))) {
            throw goal.problem(
                    "A goal needs \"at-least\", \"at-most\" or both, with the first no more than the second.");
        }
        return new Goal<>(
                questions.optionalText(goal, "label"),
                measure,
                x,
                atLeast,
                atMost,
                goal.find("input")
                        .map(input -> input.as(text -> Script.parse(
                                numbers.fillExactly(input, ""), sim.spec().controls())))
                        .orElse(sim.opening().input()),
                questions.optionalText(goal, "too-low"),
                questions.optionalText(goal, "too-high"));
    }
}
