package hangtime.ui.present;

import hangtime.course.quiz.ChoiceKey;
import hangtime.course.quiz.Key;
import hangtime.course.quiz.Outcome;
import hangtime.course.quiz.RangeKey;
import hangtime.course.quiz.TextKey;
import hangtime.text.Numbers;
import hangtime.text.PlainText;
import java.util.stream.Stream;

/** Tells a class which answers were partly right, since a projected question marks nobody's own. */
final class PartialCredit {
    private PartialCredit() {}

    /** A paragraph of Markdown for each such answer. */
    static Stream<String> of(Key key) {
        if (key instanceof ChoiceKey choices) {
            return choices.options().stream()
                    .filter(option -> !option.correct())
                    .flatMap(option -> earning(option.text(), option.credit().orElse(0), option.why()));
        } else if (key instanceof RangeKey ranges) {
            return ranges.ranges().stream().flatMap(range -> earning(range.written(), range.outcome()));
        } else if (key instanceof TextKey words) {
            return words.expected().stream().flatMap(one -> earning(one.pattern(), one.outcome()));
        }
        return Stream.empty();
    }

    private static Stream<String> earning(String answer, Outcome outcome) {
        return outcome.correct()
                ? Stream.empty()
                : earning(PlainText.asMarkdown(answer), outcome.credit(), outcome.why());
    }

    private static Stream<String> earning(String markdown, double credit, String why) {
        return credit > 0
                ? Stream.of("“" + markdown + "” earns " + Numbers.rounded(credit * 100, 1) + "%. " + why)
                : Stream.empty();
    }
}
