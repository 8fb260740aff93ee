package hangtime.study;

import hangtime.course.quiz.ChoiceKey;
import hangtime.course.quiz.Key;
import hangtime.course.quiz.MatchKey;
import hangtime.course.quiz.NumberKey;
import hangtime.course.quiz.RangeKey;
import hangtime.course.quiz.TextKey;
import java.util.stream.Collectors;

/** What a student who knows a question's answer would enter. */
public final class RightAnswer implements Key.Visitor<String> {
    public static String to(Key key) {
        return key.accept(new RightAnswer());
    }

    @Override
    public String choice(ChoiceKey key) {
        return ChoiceKey.answer(key.options().stream()
                .filter(ChoiceKey.Option::correct)
                .limit(key.several() ? Long.MAX_VALUE : 1)
                .toList());
    }

    @Override
    public String number(NumberKey key) {
        return key.solution();
    }

    @Override
    public String range(RangeKey key) {
        return key.ranges().stream()
                .filter(range -> range.outcome().correct())
                .findFirst()
                .orElseThrow()
                .low()
                .toPlainString();
    }

    @Override
    public String text(TextKey key) {
        return key.expected().stream()
                .filter(one -> one.outcome().correct())
                .findFirst()
                .orElseThrow()
                .pattern();
    }

    @Override
    public String match(MatchKey key) {
        return MatchKey.answer(key.pairs().stream().collect(Collectors.toMap(MatchKey.Pair::id, MatchKey.Pair::match)));
    }
}
