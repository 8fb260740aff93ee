package hangtime.classroom.report;

import hangtime.course.quiz.ChoiceKey;
import hangtime.course.quiz.Key;
import hangtime.course.quiz.MatchKey;
import hangtime.course.quiz.NumberKey;
import hangtime.course.quiz.Quiz;
import hangtime.course.quiz.RangeKey;
import hangtime.course.quiz.TextKey;
import hangtime.text.Numbers;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Words the answers to one question so that those which mean the same are counted together. Where each student had
 * their own numbers, an answer is worded as it would be in the first draw.
 */
final class Tally {
    private static final String ANOTHER_NUMBER = "*Another number*";

    private final Quiz quiz;
    private final Key shown;
    private final boolean varies;

    /** The first spelling that was met of each short answer, under its capitals. */
    private final Map<String, String> spellings = new HashMap<>();

    Tally(Quiz quiz) {
        this.quiz = quiz;
        shown = quiz.pose(0).key();
        varies = quiz.variables().count() > 1;
    }

    String solution() {
        return shown.solution();
    }

    String word(Marker.Marked marked) {
        String answer = marked.attempt().answer();
        if (shown instanceof ChoiceKey) {
            return shown.show(answer);
        }
        if (marked.verdict().correct()) {
            return shown.solution();
        }
        Key own = quiz.pose(marked.attempt().seed()).key();
        if (shown instanceof NumberKey first && own instanceof NumberKey theirs) {
            return theirs.mistakeFor(theirs.read(answer))
                    .map(mistake -> first.mistakes().get(theirs.mistakes().indexOf(mistake)))
                    .map(mistake -> (Numbers.brief(mistake.answer()) + " " + first.unit()).strip())
                    .orElseGet(() -> varies ? ANOTHER_NUMBER : own.show(answer));
        } else if (shown instanceof RangeKey first && own instanceof RangeKey theirs) {
            return theirs.rangeFor(answer)
                    .map(range -> first.ranges().get(theirs.ranges().indexOf(range)))
                    .map(range -> (range.written() + " " + first.unit()).strip())
                    .orElseGet(() -> varies ? ANOTHER_NUMBER : own.show(answer));
        } else if (shown instanceof MatchKey first && own instanceof MatchKey theirs) {
            return first.show(rematched(answer, theirs, first));
        }
        if (varies) {
            return "*Another answer*";
        }
        String typed = own.show(answer);
        return own instanceof TextKey text && text.caseSensitive()
                ? typed
                : spellings.computeIfAbsent(typed.toUpperCase(Locale.ROOT), any -> typed);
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
