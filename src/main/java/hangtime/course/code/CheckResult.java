package hangtime.course.code;

import hangtime.engine.Settings;

/**
 * How one check went.
 *
 * @param settings those that show the failure, for playing it again
 * @param explanation what went wrong, in Markdown, or empty if nothing did
 */
public record CheckResult(Scenario scenario, Settings settings, String explanation) {
    public static CheckResult passing(Scenario scenario) {
        return new CheckResult(scenario, scenario.settings(), "");
    }

    public boolean passed() {
        return explanation.isEmpty();
    }
}
