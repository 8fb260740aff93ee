package hangtime.course.task;

import hangtime.course.files.Yaml;
import hangtime.course.quiz.Arithmetic;
import hangtime.course.quiz.NumberKey;
import hangtime.course.quiz.QuizReader;
import hangtime.course.sim.Shortcut;
import hangtime.course.sim.SimCard;
import hangtime.course.sim.SimReader;
import hangtime.draw.Rulers;
import hangtime.engine.Flight;
import hangtime.engine.Measure;
import hangtime.engine.Motion;
import hangtime.engine.Readout;
import hangtime.text.Names;
import hangtime.text.Unit;
import hangtime.text.UnitText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a {@code predict} block. Its right answer comes from running the simulator, unless the author gives one. */
public final class PredictionReader<S extends Motion> {
    /** The tolerance of a prediction that gives none. */
    public static final int USUAL_PERCENT = 10;

    public static final int USUAL_SKETCH_PERCENT = 12;

    private static final List<String> KINDS = List.of("choices", "answer", "measure", "mark", "sketch");
    private static final QuizReader QUESTIONS = new QuizReader(Arithmetic.NONE);

    /** The textbook's vertical velocity. It is no readout of the simulators, whose columns all count downward. */
    private static final Readout<Motion> VY_UP =
            new Readout<>("vy-up", "Upward velocity", Unit.SPEED, state -> 0 - state.vy());

    private final Yaml block;
    private final SimCard<S> sim;
    private @Nullable Flight<S> run;

    private PredictionReader(Yaml block, SimCard<S> sim) {
        this.block = block;
        this.sim = sim;
    }

    public static Prediction read(Yaml block) {
        TaskHeader.allow(
                block,
                "id",
                "ask",
                "sim",
                "why",
                "choices",
                "shuffle",
                "answer",
                "unit",
                "measure",
                "mark",
                "sketch",
                "body",
                "max",
                "within",
                "mistakes");
        SimCard<?> sim = SimReader.read(block.get("sim"));
        PredictionReader<?> reader = new PredictionReader<>(block, sim);
        return new Prediction(
                TaskHeader.read(block),
                block.get("ask").text(),
                sim,
                reader.guess(),
                block.textOrEmpty("why"),
                reader.stepping());
    }

    /** How the answer was found, if that was by running the simulator. */
    private Optional<Prediction.Stepping> stepping() {
        return Stream.of("measure", "mark", "sketch")
                .flatMap(kind -> block.find(kind).stream())
                .findFirst()
                .map(kind -> new Prediction.Stepping(ExactFigure.of(sim.spec(), run(), measuresBehind(kind))));
    }

    /** The measures that a teacher might work out, to compare with the answer. */
    private List<String> measuresBehind(Yaml kind) {
        if (!kind.name().equals("sketch")) {
            return List.of(kind.text());
        }
        return switch (readout(kind.text()).name()) {
            case "height" -> List.of("peak", "airtime");
            case "x" -> List.of("range", "airtime");
            case "speed" -> List.of("top-speed", "airtime");
            default -> List.of("airtime");
        };
    }

    private Guess guess() {
        List<String> given =
                KINDS.stream().filter(kind -> block.find(kind).isPresent()).toList();
        if (given.size() != 1) {
            throw block.problem("A prediction needs exactly one of: %s.".formatted(String.join(", ", KINDS)));
        }
        Yaml kind = block.get(given.get(0));
        if (block.isSet("shuffle") && !kind.name().equals("choices")) {
            throw block.get("shuffle").problem("\"shuffle\" is only for a prediction with \"choices\".");
        }
        return switch (kind.name()) {
            case "choices" -> new Guess.Choose(QUESTIONS.choiceKey(block));
            case "answer" -> new Guess.Amount(QUESTIONS.numberKey(block, USUAL_PERCENT), null);
            case "sketch" -> sketch(kind.as(this::readout));
            default -> measured(kind);
        };
    }

    private Guess measured(Yaml kind) {
        boolean dragged = kind.name().equals("mark");
        Measure<S> measure = kind.as(name ->
                sim.spec().measure(dragged ? Names.find("mark", name, List.of("peak", "range"), same -> same) : name));
        double measured = measure.read(run());
        // A throw straight up has a range of 0, and not of a rounding error.
        double value = Math.abs(measured) < 1e-9 ? 0 : measured;
        if (Double.isInfinite(value)) {
            throw kind.problem("This run has no %s, because it never comes to rest.".formatted(measure.label()));
        }
        NumberKey key =
                key(measure.unit().toScale(value, sim.scale()), measure.unit().symbol(sim.scale()));
        return new Guess.Amount(
                key, dragged ? new Guess.Marker(measure.name().equals("peak"), most(value, Unit.LENGTH)) : null);
    }

    private NumberKey key(double answer, String unit) {
        block.find("unit")
                .filter(written -> !UnitText.same(block.textOrEmpty("unit"), unit))
                .ifPresent(written -> written.warn(
                        "\"unit\" is not used here: this is measured in \"%s\". To choose, write \"units: metres\" or \"units: pixels\" under \"sim\"."
                                .formatted(unit)));
        return new NumberKey(
                answer, QUESTIONS.tolerance(block, USUAL_PERCENT, unit), unit, QUESTIONS.mistakes(block, unit));
    }

    private Readout<? super S> readout(String name) {
        List<Readout<? super S>> readouts = new ArrayList<>(sim.spec().readouts());
        readouts.add(VY_UP);
        return Names.<Readout<? super S>>find(sim.spec().name() + " readout", name, readouts, Readout::name);
    }

    private Guess sketch(Readout<? super S> readout) {
        Flight<S> trip = run().firstTrip();
        SketchedRun sketched = block.get("sketch").as(name -> SketchedRun.of(sim.spec(), trip, readout));
        List<Double> truth = sketched.atPoints();
        double largest = Curve.of(truth).largestSize();
        if (largest == 0) {
            throw block.get("sketch")
                    .problem("In this run %s stays at 0, so there is nothing to sketch.".formatted(readout.name()));
        }
        double most = most(largest, readout.unit());
        NumberKey.Tolerance within =
                QUESTIONS.tolerance(block, USUAL_SKETCH_PERCENT, readout.unit().symbol(sim.scale()));
        Sketch sketch = new Sketch(
                readout,
                sim.scale(),
                sketched,
                truth.stream().anyMatch(value -> value < 0) || Sketch.isDownward(readout) || readout.equals(VY_UP)
                        ? -most
                        : 0,
                most,
                within.percent()
                        ? within.amount() / 100
                        : readout.unit().fromScale(within.amount(), sim.scale()) / largest,
                List.of());
        return sketch.expecting(block.itemsOf("mistakes").stream()
                .map(new WrongShapeReader(sketch)::read)
                .toList());
    }

    /** The top of the scale that the student answers on. By default it is round, and well clear of the answer. */
    private double most(double answer, Unit unit) {
        double most = block.find("max")
                .map(max -> unit.fromScale(Arithmetic.NONE.read(max, unit.symbol(sim.scale())), sim.scale()))
                .orElse(Rulers.roundSpacing(Math.max(1, answer * 1.3)));
        if (most <= answer) {
            throw block.get("max")
                    .problem("\"max\" must be above the answer, which is %s."
                            .formatted(unit.format(answer, sim.scale())));
        }
        return most;
    }

    private Flight<S> run() {
        if (run == null) {
            run = openingRun();
        }
        return run;
    }

    private Flight<S> openingRun() {
        Shortcut opening = sim.opening();
        List<Flight<S>> runs = sim.runs(sim.spec().apply(sim.settings(), opening.assignments()), opening.input());
        return block.find("body")
                .map(body -> body.as(label -> Names.<Flight<S>>find("body", label, runs, Flight::lane)))
                .orElse(runs.get(0));
    }
}
