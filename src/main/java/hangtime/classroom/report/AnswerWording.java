package hangtime.classroom.report;

import hangtime.course.quiz.ChoiceKey;
import hangtime.course.quiz.Key;
import hangtime.course.quiz.MatchKey;
import hangtime.course.quiz.NumberKey;
import hangtime.course.quiz.RangeKey;
import hangtime.course.quiz.TextKey;
import hangtime.course.task.Quiz;
import hangtime.journal.Attempt;
import hangtime.study.Grade;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Words the answers to one question so that those which mean the same are counted together. Where each student had
 * their own numbers, an answer is worded as it would be in the first draw.
 */
final class AnswerWording {
    private static final String ANOTHER_NUMBER = "*Another number*";

    private final Quiz quiz;
    private final Key shown;
    private final boolean varies;

    /** The first spelling that was met of each short answer, under its capitals. */
    private final Map<String, String> spellings = new HashMap<>();

    AnswerWording(Quiz quiz) {
        this.quiz = quiz;
        shown = quiz.pose(0).key();
        varies = quiz.variables().count() > 1;
    }

    String solution() {
        return shown.solution();
    }

    String word(Attempt attempt, Grade.Fit fit) {
        // Several choices may each be right, and a teacher wants to see which were taken.
        return fit.verdict().correct() && !(shown instanceof ChoiceKey)
                ? shown.solution()
                : quiz.withNumbers(fit.numbers()).pose(attempt.seed()).key().accept(new Wording(fit.answer()));
    }

    /** Words a wrong answer, given the key of the student's own draw. Every draw has a key of the same kind. */
    private final class Wording implements Key.Visitor<String> {
        private final String answer;

        Wording(String answer) {
            this.answer = answer;
        }

        @Override
        public String choice(ChoiceKey own) {
            return shown.show(answer);
        }

        @Override
        public String number(NumberKey own) {
            return own.mistakeFor(own.read(answer))
                    .map(mistake -> foreseen(own.mistakes().indexOf(mistake), own.unit()))
                    .orElseGet(() -> hasOwnNumbers(own) ? ANOTHER_NUMBER : own.show(answer));
        }

        @Override
        public String range(RangeKey own) {
            return own.rangeFor(answer)
                    .map(range -> foreseen(own.ranges().indexOf(range), own.unit()))
                    .orElseGet(() -> hasOwnNumbers(own) ? ANOTHER_NUMBER : own.show(answer));
        }

        @Override
        public String text(TextKey own) {
            if (hasOwnNumbers(own)) {
                return "*Another answer*";
            }
            String typed = own.show(answer);
            return own.caseSensitive()
                    ? typed
                    : spellings.computeIfAbsent(typed.toUpperCase(Locale.ROOT), any -> typed);
        }

        @Override
        public String match(MatchKey own) {
            return shown.show(rematched(answer, own, (MatchKey) shown));
        }

        /** A question with one draw today may have had others. */
        private boolean hasOwnNumbers(Key own) {
            return varies || !own.equals(shown);
        }

        private String foreseen(int index, String unit) {
            return (shown.foreseen().get(index).answer() + " " + unit).strip();
        }
    }

    /** The same matches, made among another draw's. */
    private static String rematched(String answer, MatchKey from, MatchKey to) {
        Map<String, String> given = from.matchesIn(answer);
        List<String> offered = inAuthorsOrder(from);
        List<String> counterparts = inAuthorsOrder(to);
        Map<String, String> matches = new HashMap<>();
        for (int pair = 0; pair < from.pairs().size(); pair++) {
            String match = given.get(from.pairs().get(pair).id());
            if (match != null) {
                int index = offered.get(pair).equals(match) ? pair : offered.indexOf(match);
                matches.put(to.pairs().get(pair).id(), index < 0 ? match : counterparts.get(index));
            }
        }
        return MatchKey.answer(matches);
    }

    private static List<String> inAuthorsOrder(MatchKey key) {
        return Stream.concat(key.pairs().stream().map(MatchKey.Pair::match), key.distractors().stream())
                .toList();
    }
}
