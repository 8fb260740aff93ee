package hangtime.study;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Tells new words for the same thing from a new thing. A text has only been reworded if its numbers are the same. */
final class Rewording {
    private static final Pattern NUMBER = Pattern.compile("(?:(?<!\\w)[-−])?\\d++(?:[.,]\\d++)?");

    private Rewording() {}

    static String numbersIn(String text) {
        return NUMBER.matcher(text)
                .results()
                .map(MatchResult::group)
                .distinct()
                .sorted()
                .collect(joining(" "));
    }

    static boolean keepsNumbers(String before, String after) {
        return before.equals(after) || numbersIn(before).equals(numbersIn(after));
    }

    /** A stored answer in today's ids. An option's id is usually its text, so one that was reworded is known by its place. */
    static String translate(String answer, List<String> before, List<String> after) {
        Map<String, String> renamed = new HashMap<>();
        for (int i = 0; before.size() == after.size() && i < before.size(); i++) {
            String old = before.get(i);
            String now = after.get(i);
            if (!after.contains(old) && !before.contains(now) && keepsNumbers(old, now)) {
                renamed.put(old, now);
            }
        }
        return renamed.isEmpty()
                ? answer
                : answer.lines()
                        .map(line -> Arrays.stream(line.split("\t", -1))
                                .map(id -> renamed.getOrDefault(id, id))
                                .collect(joining("\t")))
                        .collect(joining("\n"));
    }
}
