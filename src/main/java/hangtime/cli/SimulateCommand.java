package hangtime.cli;

import hangtime.engine.Assignment;
import hangtime.engine.Motion;
import hangtime.engine.Quantity;
import hangtime.engine.Run;
import hangtime.engine.Script;
import hangtime.engine.Settings;
import hangtime.engine.Spec;
import hangtime.engine.StepClock;
import hangtime.io.TraceCsv;
import hangtime.sims.Catalog;
import hangtime.text.Unit;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "simulate", description = "Prints a run as CSV.")
final class SimulateCommand extends Subcommand {
    private static final Quantity SECONDS = Quantity.of("--seconds", "Length", Unit.TIME, 5, 0, 3600);
    private static final Quantity FPS = Quantity.of("--fps", "Frame rate", Unit.NONE, StepClock.RATE, 0.01, 10_000);

    @Parameters(arity = "0..1", paramLabel = "NAME", description = "The simulator.")
    private @Nullable String name;

    @Option(names = "--list", description = "Lists the simulators, with their presets and parameters.")
    private boolean list;

    @CommandLine.Mixin
    private SettingsOptions options = new SettingsOptions();

    @Option(names = "--input", paramLabel = "SCRIPT", description = "Button edges, such as \"0:+jump 0.1:-jump\".")
    private @Nullable String input;

    @Option(names = "--seconds", paramLabel = "S", description = "How long to run: 5 by default, and at most 3600.")
    private String seconds = "5";

    @Option(names = "--fps", paramLabel = "F", description = "The frame rate that feeds the clock. It changes nothing.")
    private String fps = "120";

    @Override
    public Integer call() throws IOException {
        if (list) {
            (name == null ? Catalog.all() : List.of(Catalog.find(name)))
                    .forEach(simulator -> SpecListing.print(simulator.spec(), stdout()));
        } else if (name == null) {
            throw new CommandLine.ParameterException(commandLine(), "Name a simulator, or use --list to see them.");
        } else {
            simulate(Catalog.find(name).spec());
        }
        return Commands.OK;
    }

    private <S extends Motion> void simulate(Spec<S> spec) throws IOException {
        Settings settings = options.settings(spec);
        Script script = input == null ? spec.defaultInput() : Script.parse(input, spec.controls());
        List<Run<S>> runs = spec.lanes().stream()
                .map(lane -> new Run<>(spec, spec.apply(settings, lane.assignments()), script))
                .toList();
        int rate = runs.get(0).model().rate();
        long left = Math.round(Assignment.parse(SECONDS, seconds).value() * rate);
        long frameNanos = Math.round(
                StepClock.NANOS_PER_SECOND / Assignment.parse(FPS, fps).value());

        TraceCsv<S> csv = new TraceCsv<>(spec, runs.size() > 1, stdout());
        StepClock clock = new StepClock(rate);
        printRows(csv, spec, runs);
        while (left > 0) {
            for (int due = clock.advance(frameNanos); due > 0 && left > 0; due--, left--) {
                runs.forEach(Run::step);
                printRows(csv, spec, runs);
            }
        }
    }

    private static <S extends Motion> void printRows(TraceCsv<S> csv, Spec<S> spec, List<Run<S>> runs)
            throws IOException {
        for (int i = 0; i < runs.size(); i++) {
            csv.print(spec.lanes().get(i).label(), runs.get(i).now());
        }
    }
}
