package hangtime.benchmark;

import java.util.List;
import java.util.Locale;

/** Prints each measure beside what it is compared with. */
final class Report {
    private boolean allMet = true;

    Report() {
        System.out.printf(
                Locale.ROOT, "%-44s %12s %12s %7s %7s%n", "Measure", "Hangtime", "Against", "Ratio", "Target");
    }

    void add(String measure, String unit, double own, double against, double target) {
        print(measure, unit, own, against, own / against, target);
    }

    /** For shares of a core, where the target is a difference in percentage points and not a ratio. */
    void addExcess(String measure, double own, double against, double target) {
        print(measure, "% ", own, against, own - against, target);
    }

    private void print(String measure, String unit, double own, double against, double result, double target) {
        boolean met = result <= target;
        allMet &= met;
        System.out.printf(
                Locale.ROOT,
                "%-44s %9.1f %s %9.1f %s %7.3f %7.2f%s%n",
                measure,
                own,
                unit,
                against,
                unit,
                result,
                target,
                met ? "" : "  MISSED");
    }

    boolean allMet() {
        return allMet;
    }

    static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }

    /** By nearest rank. */
    static double percentile(List<Double> values, int percent) {
        return values.stream().sorted().toList().get((int) Math.ceil(values.size() * percent / 100.0) - 1);
    }
}
