package hangtime.lab;

import hangtime.engine.Assignment;
import hangtime.engine.Choice;
import hangtime.engine.Control;
import hangtime.engine.Explainer;
import hangtime.engine.Lane;
import hangtime.engine.Model;
import hangtime.engine.OpenChoice;
import hangtime.engine.Parameter;
import hangtime.engine.Quantity;
import hangtime.engine.Settings;
import hangtime.engine.Spec;
import hangtime.engine.StepClock;
import hangtime.sims.Simulator;
import hangtime.sims.jumper.JumperPainter;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.Jumper;
import hangtime.sims.jumper.controller.JumperState;
import hangtime.text.Unit;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The jumper's card with a program in place of the controller, and the right answer as a ghost behind it. */
public final class LabSimulator {
    public static final Quantity RATE = Quantity.of("rate", "Steps a second", Unit.NONE, StepClock.RATE, 10, 1000)
            .sliding(10, 240, 2)
            .wholeNumbers();

    /** Whose code a body runs. */
    private enum Author {
        STUDENT,
        SOLUTION
    }

    /** The two programs in play, and who to tell about the student's. */
    public record Cast(Lab lab, Program student, Program solution, LiveRun.Watcher watcher) {}

    /** What is running, which is nothing until Run is pressed. */
    private record Loaded(@Nullable Cast cast) {}

    private static final Loaded NOTHING = new Loaded(null);
    private static final Choice<Author> AUTHOR = new Choice<>("author", "Author", Author.STUDENT);
    private static final OpenChoice<Loaded> CODE =
            new OpenChoice<>("code", "Code", Loaded.class, List.of(NOTHING), text -> NOTHING, any -> "yours");

    private LabSimulator() {}

    public static Simulator<JumperState> of(List<Given> given) {
        Spec<JumperState> jumper = JumperSpec.SPEC;
        Parameter<?>[] parameters = Stream.of(
                        jumper.parameters().stream(), given.stream().map(Given::quantity), Stream.of(RATE, CODE))
                .<Parameter<?>>flatMap(some -> some)
                .filter(parameter -> !parameter.equals(JumperSpec.FAULT))
                .distinct()
                .toArray(Parameter<?>[]::new);
        return new Simulator<>(
                Spec.builder("exercise", "Your code", LabSimulator::model, Explainer.<JumperState>none())
                        .parameters(parameters)
                        .link(JumperSpec::keepDesignWhole)
                        .presets(jumper.presets())
                        .controls(jumper.controls().toArray(Control[]::new))
                        .lanes(List.of(
                                new Lane("Yours", List.of()),
                                new Lane("Right answer", List.of(new Assignment<>(AUTHOR, Author.SOLUTION)))))
                        .build(),
                JumperPainter.forPrograms());
    }

    /** The change of settings that puts these programs into a card. */
    public static Assignment<?> loading(Cast cast) {
        return new Assignment<>(CODE, new Loaded(cast));
    }

    private static Model<JumperState> model(Settings settings) {
        JumperState start = Jumper.of(JumperSpec.tuning(settings)).start();
        Cast cast = settings.get(CODE).cast();
        if (cast == null) {
            return new Jumper(JumperSpec.tuning(settings), List.of(), start);
        }
        return settings.get(AUTHOR) == Author.STUDENT
                ? new LiveRun(cast.lab(), cast.student().startUnder(settings), start, cast.watcher())
                : new LiveRun(cast.lab(), cast.solution().startUnder(settings), start, LiveRun.Watcher.NOBODY);
    }
}
