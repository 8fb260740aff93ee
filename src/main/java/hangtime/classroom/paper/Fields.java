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
import hangtime.course.quiz.TextKey;
import hangtime.text.Direction;
import java.util.List;
import java.util.stream.IntStream;

/** Where a student gives each kind of answer. */
record Fields(ProseHtml prose) implements Key.Visitor<String> {
    @Override
    public String choice(ChoiceKey key) {
        Direction direction = prose.directionOf(
                key.options().stream().map(ChoiceKey.Option::text).toList());
        List<String> options = key.options().stream()
                .map(option -> prose.inline(option.text(), direction))
                .toList();
        return AnswerSpace.instruction(key.several() ? "Tick all that apply." : "Tick one.")
                + lettered(tag("span", "box", ""), options, direction);
    }

    @Override
    public String match(MatchKey key) {
        String prompts = key.pairs().stream()
                .map(pair -> tag("li", tag("span", "box wide", "") + tag("div", prose.inline(pair.text()))))
                .collect(joining("\n"));
        String matches = lettered("", key.options().stream().map(Html::isolated).toList(), Direction.LEFT_TO_RIGHT);
        return AnswerSpace.instruction(
                        "Write a letter in each box. A letter may be used more than once, or not at all.")
                + tag("div", "matching", tag("ul", "choices", prompts) + matches);
    }

    @Override
    public String number(NumberKey key) {
        return AnswerSpace.working() + AnswerSpace.blank("Answer", key.unit());
    }

    @Override
    public String range(RangeKey key) {
        return AnswerSpace.working() + AnswerSpace.blank("Answer", key.unit());
    }

    @Override
    public String text(TextKey key) {
        return AnswerSpace.lines(1);
    }

    private static String lettered(String box, List<String> options, Direction direction) {
        String items = IntStream.range(0, options.size())
                .mapToObj(i -> tag("li", box + tag("b", letter(i)) + tag("div", options.get(i))))
                .collect(joining("\n"));
        return ProseHtml.directed(tag("ul", "choices", items), direction, Direction.LEFT_TO_RIGHT);
    }

    /** A to Z, and then numbers. */
    static String letter(int index) {
        return index < 26 ? String.valueOf((char) ('A' + index)) : String.valueOf(index + 1);
    }
}
