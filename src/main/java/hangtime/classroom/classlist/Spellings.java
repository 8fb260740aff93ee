package hangtime.classroom.classlist;

import hangtime.journal.StudentName;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The ways in which one name may be written. Chinese, Japanese and Korean ones have no space between their halves. */
public final class Spellings {
    private static final Pattern GAP = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");

    private Spellings() {}

    /** Two names are the same if they have one of these in common. */
    public static List<StudentName> of(String name) {
        List<String> words = Arrays.asList(GAP.split(name, -1));
        String forward = String.join("", words);
        Collections.reverse(words);
        return Stream.of(name, forward, String.join("", words))
                .filter(spelling -> !spelling.isEmpty())
                .map(StudentName::of)
                .distinct()
                .toList();
    }
}
