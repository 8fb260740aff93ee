package hangtime.course;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Words to look for, in any order, any case, and with or without accents. */
public final class Query {
    private final List<String> words;

    public Query(String typed) {
        words = Arrays.stream(folded(typed).split("\\s+", -1))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    public boolean isEmpty() {
        return words.isEmpty();
    }

    public boolean matches(String text) {
        return isEmpty() || words.stream().allMatch(folded(text)::contains);
    }

    /** About where the first word is in a text that matches. */
    int firstIn(String text) {
        return Math.max(0, folded(text).indexOf(words.get(0)));
    }

    private static String folded(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT);
    }
}
