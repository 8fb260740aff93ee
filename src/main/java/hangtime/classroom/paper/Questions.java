package hangtime.classroom.paper;

import static hangtime.classroom.html.Html.escape;
import static hangtime.classroom.html.Html.tag;
import static java.util.stream.Collectors.joining;

import hangtime.classroom.html.ProseHtml;
import hangtime.course.quiz.ChoiceKey;
import hangtime.course.quiz.Key;
import hangtime.course.quiz.NumberKey;
import hangtime.course.quiz.Question;
import hangtime.engine.Numbers;
import java.util.List;
import java.util.stream.IntStream;

/** Lays out each kind of answer: where a student gives it, and what the key says about it. */
record Questions(ProseHtml prose) {
    Item quiz(Question question) {
        return new Item(
                "Question",
                prose.markdown(question.ask()) + field(question.key()),
                solution(question.key()) + explanation(question.why(), question.hints()));
    }

    String field(Key key) {
        if (key instanceof ChoiceKey choices) {
            return Room.instruction(choices.several() ? "Tick all that apply." : "Tick one.")
                    + tag(
                            "ul",
                            "choices",
                            IntStream.range(0, choices.options().size())
                                    .mapToObj(i -> tag(
                                            "li",
                                            tag("span", "box", "")
                                                    + tag("b", letter(i))
                                                    + tag(
                                                            "div",
                                                            prose.inline(choices.options()
                                                                    .get(i)
                                                                    .text()))))
                                    .collect(joining("\n")));
        }
        return key instanceof NumberKey number
                ? Room.working() + Room.blank("Answer", number.unit())
                : Room.blank("Answer", "");
    }

    String solution(Key key) {
        if (key instanceof ChoiceKey choices) {
            return choices(choices);
        }
        if (key instanceof NumberKey number) {
            return number(number);
        }
        return right(prose.inline(key.solution()));
    }

    String explanation(String why, List<String> hints) {
        return prose.markdown(why)
                + (hints.isEmpty()
                        ? ""
                        : tag(
                                "div",
                                "aside",
                                "Hints to give: "
                                        + hints.stream().map(prose::inline).collect(joining(" "))));
    }

    static String right(String html) {
        return tag("div", "right", html);
    }

    private String choices(ChoiceKey key) {
        StringBuilder right = new StringBuilder();
        StringBuilder wrong = new StringBuilder();
        for (int i = 0; i < key.options().size(); i++) {
            ChoiceKey.Option option = key.options().get(i);
            if (option.correct()) {
                right.append(right(letter(i) + ". " + prose.inline(option.text())))
                        .append(prose.markdown(option.why()));
            } else {
                wrong.append(mistake(letter(i), option.why()));
            }
        }
        return right.append(wrong).toString();
    }

    private String number(NumberKey key) {
        String margin = key.within().amount() == 0
                ? ""
                : tag(
                        "span",
                        "aside",
                        escape(" within "
                                + (Numbers.brief(key.within().amount())
                                                + (key.within().percent() ? "%" : " " + key.unit()))
                                        .strip()));
        return right(escape(key.solution()) + margin)
                + key.mistakes().stream()
                        .filter(mistake -> !key.within().admits(mistake.answer(), key.answer()))
                        .map(mistake -> mistake(Numbers.brief(mistake.answer()), mistake.why()))
                        .collect(joining());
    }

    private String mistake(String answer, String why) {
        return why.isEmpty()
                ? ""
                : tag("div", "wrong", tag("i", "Not " + escape(answer) + ":") + " " + prose.inline(why));
    }

    /** A to Z, and then numbers. */
    static String letter(int index) {
        return index < 26 ? String.valueOf((char) ('A' + index)) : String.valueOf(index + 1);
    }
}
