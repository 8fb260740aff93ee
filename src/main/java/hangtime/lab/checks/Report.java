package hangtime.lab.checks;

import hangtime.lab.child.Trouble;
import java.util.List;

/** How a program did: a result for each check that was reached, and whatever stopped it from running. */
public record Report(List<Result> results, List<Trouble> troubles) {
    public boolean passed() {
        return troubles.isEmpty() && results.stream().allMatch(Result::passed);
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
