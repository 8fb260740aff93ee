package hangtime.course.code;

import java.util.List;

/** How a program did: a result for each check that was reached, and whatever stopped it from running. */
public record CheckReport(List<CheckResult> results, List<Trouble> troubles) {
    public boolean passed() {
        return troubles.isEmpty() && results.stream().allMatch(CheckResult::passed);
    }

    /** Everything that went wrong, as plain lines. */
    public List<String> complaints() {
        return troubles.isEmpty()
                ? results.stream()
                        .filter(result -> !result.passed())
                        .map(result -> result.scenario().label() + ": " + result.explanation())
                        .toList()
                : troubles.stream().map(Trouble::toString).toList();
    }
}
