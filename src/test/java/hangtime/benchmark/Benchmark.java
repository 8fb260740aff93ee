package hangtime.benchmark;

/** Measures the built jar against a bare themed window. Every figure is a ratio within one run. */
public final class Benchmark {
    private Benchmark() {}

    public static void main(String[] args) throws Exception {
        Report report = new Report();
        StartBenchmark.run(report);
        FrameBenchmark.run(report);
        TileBenchmark.run(report);
        LabBenchmark.run(report);
        System.exit(report.allMet() ? 0 : 1);
    }
}
