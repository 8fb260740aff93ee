package hangtime.cli;

import static java.util.stream.Collectors.joining;

import hangtime.engine.Measure;
import hangtime.engine.Parameter;
import hangtime.engine.Preset;
import hangtime.engine.Quantity;
import hangtime.engine.Readout;
import hangtime.engine.Spec;
import hangtime.text.Names;
import hangtime.text.Numbers;
import hangtime.text.Scale;
import java.io.PrintWriter;
import java.util.Locale;

/** Prints what {@code simulate --list} says about one simulator. */
final class SpecListing {
    private SpecListing() {}

    static void print(Spec<?> spec, PrintWriter out) {
        out.println(spec.name() + ": " + spec.title());
        if (!spec.presets().isEmpty()) {
            out.println(
                    "  presets: " + spec.presets().stream().map(Preset::name).collect(joining(", ")));
        }
        if (spec.isPlayed()) {
            out.println("  buttons: " + spec.controls().stream().map(Names::of).collect(joining(", ")));
        }
        out.println("  readouts: " + spec.readouts().stream().map(Readout::name).collect(joining(", ")));
        out.println("  measures: " + spec.measures().stream().map(Measure::name).collect(joining(", ")));
        row(out, "parameter", "unit", "default", "range", "meaning");
        for (Parameter<?> parameter : spec.parameters()) {
            if (parameter instanceof Quantity quantity) {
                String unit = quantity.unit().symbol(Scale.PIXELS);
                Quantity.Range allowed = quantity.allowed();
                String range = Numbers.exact(allowed.min()) + " to " + Numbers.exact(allowed.max());
                row(
                        out,
                        quantity.name(),
                        unit.isEmpty() ? "-" : unit,
                        Numbers.brief(quantity.defaultValue()),
                        range,
                        quantity.explanation());
            } else {
                optionsRow(out, parameter);
            }
        }
        out.println();
    }

    private static <T> void optionsRow(PrintWriter out, Parameter<T> choice) {
        String options = choice.options().stream().map(choice::write).collect(joining(", "));
        row(out, choice.name(), "-", choice.write(choice.defaultValue()), options, choice.explanation());
    }

    private static void row(
            PrintWriter out, String name, String unit, String defaultValue, String range, String meaning) {
        out.printf(Locale.ROOT, "  %-17s %-7s %-14s %-18s  %s%n", name, unit, defaultValue, range, meaning);
    }
}
