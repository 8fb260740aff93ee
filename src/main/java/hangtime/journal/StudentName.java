package hangtime.journal;

import hangtime.text.Names;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** A name's words with no case, accents or order, so that Lovelace, Ada is the same as ada lovelace. */
public record StudentName(List<String> words) {
    /** Apostrophes, and marks that people often leave off. Those of Hindi, Thai and Japanese tell names apart. */
    private static final String ACCENTS = "['’[\\p{M}&&[\\p{InCombiningDiacriticalMarks}\\p{InHebrew}\\p{InArabic}]]]";

    private static final StudentName NOT_GIVEN = of(Profile.FIRST_NAME);
    private static final int MOST_SLIPS = 2;
    private static final int LONGEST_WORD = 60;

    public static StudentName of(String name) {
        String plain = Normalizer.normalize(name.toUpperCase(Locale.ROOT), Normalizer.Form.NFKD)
                .replaceAll(ACCENTS, "")
                .toLowerCase(Locale.ROOT);
        List<String> words = Arrays.stream(plain.split("[^\\p{L}\\p{M}\\p{N}]+", -1))
                .filter(word -> !word.isEmpty())
                .sorted()
                .toList();
        return new StudentName(words.isEmpty() ? List.of(name) : words);
    }

    /** False for the name that every lone student's profile begins with, which says nothing of who they are. */
    public boolean isGiven() {
        return !equals(NOT_GIVEN);
    }

    /** Whether both could be one student's: one of them is not given, or is the other shortened or with a slip. */
    public boolean resembles(StudentName other) {
        return !isGiven() || !other.isGiven() || mayStandFor(other) || other.mayStandFor(this);
    }

    private boolean mayStandFor(StudentName whole) {
        return words.stream().allMatch(part -> whole.words.stream().anyMatch(word -> isShortOrSlipFor(part, word)));
    }

    private static boolean isShortOrSlipFor(String part, String word) {
        boolean ordinary = Math.max(part.length(), word.length()) <= LONGEST_WORD
                && word.chars().noneMatch(Character::isDigit);
        return ordinary
                ? word.startsWith(part) || Names.editDistance(part, word) <= Math.min(word.length() / 4, MOST_SLIPS)
                : word.equals(part);
    }
}
