package hangtime.course.code;

import hangtime.engine.Settings;
import java.util.Optional;

/**
 * How one check went.
 *
 * @param settings those that show the failure, for playing it again
 * @param explanation what went wrong, in Markdown, or empty if nothing did
 * @param slip the place in the code that the explanation names, if it names one
 */
public record CheckResult(Scenario scenario, Settings settings, String explanation, Optional<Trouble> slip) {
    public CheckResult(Scenario scenario, Settings settings, String explanation) {
        this(scenario, settings, explanation, Optional.empty());
    }

    public CheckResult(Scenario scenario, Settings settings, Trouble cause) {
        this(scenario, settings, cause.toString(), Optional.of(cause).filter(slip -> slip.line() > 0));
    }

    public static CheckResult passing(Scenario scenario) {
        return new CheckResult(scenario, scenario.settings(), "");
    }

    public boolean passed() {
        return explanation.isEmpty();
    }
}
