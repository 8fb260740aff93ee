package hangtime.classroom.paper;

import static hangtime.classroom.html.Html.tag;
import static java.util.stream.Collectors.joining;

import hangtime.classroom.html.Html;
import hangtime.classroom.html.ProseHtml;
import hangtime.course.quiz.ChoiceKey;
import hangtime.course.quiz.Key;
import hangtime.course.quiz.MatchKey;
import hangtime.course.quiz.NumberKey;
import hangtime.course.quiz.RangeKey;
import java.util.List;
import java.util.stream.IntStream;

/** Where a student gives each kind of answer. */
record Fields(ProseHtml prose) {
    String of(Key key) {
        if (key instanceof ChoiceKey choices) {
            return AnswerSpace.instruction(choices.several() ? "Tick all that apply." : "Tick one.")
                    + lettered(
                            tag("span", "box", ""),
                            choices.options().stream()
                                    .map(option -> prose.inline(option.text()))
                                    .toList());
        } else if (key instanceof MatchKey matching) {
            String prompts = matching.pairs().stream()
                    .map(pair -> tag("li", tag("span", "box wide", "") + tag("div", prose.inline(pair.text()))))
                    .collect(joining("\n"));
            return AnswerSpace.instruction(
                            "Write a letter in each box. A letter may be used more than once, or not at all.")
                    + tag(
                            "div",
                            "matching",
                            tag("ul", "choices", prompts)
                                    + lettered(
                                            "",
                                            matching.options().stream()
                                                    .map(Html::escape)
                                                    .toList()));
        } else if (key instanceof NumberKey number) {
            return AnswerSpace.working() + AnswerSpace.blank("Answer", number.unit());
        } else if (key instanceof RangeKey ranges) {
            return AnswerSpace.working() + AnswerSpace.blank("Answer", ranges.unit());
        }
        return AnswerSpace.lines(1);
    }

    private static String lettered(String box, List<String> options) {
        return tag(
                "ul",
                "choices",
                IntStream.range(0, options.size())
                        .mapToObj(i -> tag("li", box + tag("b", letter(i)) + tag("div", options.get(i))))
                        .collect(joining("\n")));
    }

    /** A to Z, and then numbers. */
    static String letter(int index) {
        return index < 26 ? String.valueOf((char) ('A' + index)) : String.valueOf(index + 1);
    }
}
