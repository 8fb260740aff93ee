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
        boolean met = own / against <= target;
        allMet &= met;
        System.out.printf(
                Locale.ROOT,
                "%-44s %9.1f %s %9.1f %s %7.2f %7.2f%s%n",
                measure,
                own,
                unit,
                against,
                unit,
                own / against,
                target,
                met ? "" : "  MISSED");
    }

    boolean allMet() {
        return allMet;
    }

    static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }
}
