package hangtime.classroom.gift;

import java.util.HashMap;
import java.util.Map;

/** Names one question's choices or prompts. The text of each is its id, so a repeat needs one of its own. */
final class Labels {
    private final Map<String, Integer> seen = new HashMap<>();
    private final Report report;

    Labels(Report report) {
        this.report = report;
    }

    Fields next(String text, Excerpt where) {
        int count = seen.merge(text.replaceAll("\\s+", " "), 1, Integer::sum);
        if (count > 1) {
            report.warn(where.line(), "This answer has the same text as an earlier one.");
        }
        return new Fields()
                .with("id", count > 1 ? text + " (" + count + ")" : "")
                .with("text", text);
    }
}
