package hangtime.journal;

import java.time.Instant;
import java.util.Arrays;
import java.util.Locale;

/**
 * A piece of the learning journal: the answer to a prompt, or a free note.
 *
 * @param prompt the question as it was asked, kept so that the entry still makes sense if the lesson changes
 */
public record Entry(String id, Place place, String prompt, String text, Instant created, Instant updated) {
    public static final int LONGEST = 1_000_000;

    public boolean isNote() {
        return place.block().isEmpty();
    }

    /** Whether every word of a search is somewhere in the entry, in any case and with or without accents. */
    public boolean matches(String search, String lessonTitle) {
        if (search.isBlank()) {
            return true;
        }
        String all = folded(lessonTitle + "\n" + prompt + "\n" + text);
        return Arrays.stream(folded(search).split("\\s+", -1)).allMatch(all::contains);
    }

    private static String folded(String text) {
        return java.text.Normalizer.normalize(text, java.text.Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT);
    }
}
