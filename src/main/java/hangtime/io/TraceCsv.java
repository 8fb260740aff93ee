package hangtime.io;

import hangtime.engine.Experiment;
import hangtime.engine.Motion;
import hangtime.engine.Readout;
import hangtime.engine.Sample;
import hangtime.engine.Spec;
import hangtime.text.Numbers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** Writes samples as CSV: the time, every readout, and whether the body is on the ground. */
public final class TraceCsv<S extends Motion> {
    private static final int DECIMALS = 6;

    private final Spec<S> spec;
    private final boolean severalBodies;
    private final CSVPrinter printer;

    /** Writes the header. */
    public TraceCsv(Spec<S> spec, boolean severalBodies, Appendable out) throws IOException {
        this.spec = spec;
        this.severalBodies = severalBodies;
        this.printer = new CSVPrinter(
                out, CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get());
        printRow("t", spec.readouts().stream().map(Readout::name).toList(), "on_ground", "body");
    }

    /** Everything that an experiment's traces hold, in order of time. */
    public static <S extends Motion> String of(Experiment<S> experiment) throws IOException {
        StringBuilder text = new StringBuilder();
        TraceCsv<S> csv = new TraceCsv<>(experiment.spec(), experiment.runners().size() > 1, text);
        List<Map.Entry<String, Sample<S>>> rows = new ArrayList<>();
        experiment
                .runners()
                .forEach(runner -> runner.run().trace().forEach(sample -> rows.add(Map.entry(runner.label(), sample))));
        rows.sort(Comparator.comparingDouble(row -> row.getValue().time()));
        for (Map.Entry<String, Sample<S>> row : rows) {
            csv.print(row.getKey(), row.getValue());
        }
        return text.toString();
    }

    public void print(String body, Sample<S> sample) throws IOException {
        printRow(
                Numbers.fixed(sample.time(), DECIMALS),
                spec.readouts().stream()
                        .map(readout ->
                                Numbers.fixed(readout.read(sample.state()), spec.isCount(readout) ? 0 : DECIMALS))
                        .toList(),
                sample.state().onGround() ? "1" : "0",
                // A spreadsheet would run a label that starts like a formula.
                body.matches("(?s)[-+=@\\t\\r].*") ? "'" + body : body);
    }

    /** The six standard columns come first, in the same order for every simulator. */
    private void printRow(String time, List<String> values, String onGround, String body) throws IOException {
        List<String> row = new ArrayList<>(values);
        row.add(4, onGround);
        row.add(0, time);
        if (severalBodies) {
            row.add(body);
        }
        printer.printRecord(row);
    }
}
