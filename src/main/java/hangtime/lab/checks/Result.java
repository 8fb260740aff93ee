package hangtime.lab.checks;

import hangtime.engine.Settings;

/**
 * How one check went.
 *
 * @param settings those that show the failure, for playing it again
 * @param explanation what went wrong, in Markdown, or empty if nothing did
 */
public record Result(Scenario scenario, Settings settings, String explanation) {
    static Result passing(Scenario scenario) {
        return new Result(scenario, scenario.settings(), "");
    }

    public boolean passed() {
        return explanation.isEmpty();
    }
}
