package hangtime.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Looks things up by the names that people type, and suggests the nearest one after a slip. */
public final class Names {
    private static final int LONGEST_COMPARED = 60;
    private static final int MOST_COMPARED = 2000;

    private Names() {}

    /** The written form of a constant: {@code SEMI_IMPLICIT} is {@code semi-implicit}. */
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** A name as a label: {@code semi-implicit} is "Semi implicit". */
    public static String asWords(String name) {
        return Character.toUpperCase(name.charAt(0)) + name.substring(1).replace('-', ' ');
    }

    public static <E extends Enum<E>> E find(String kind, String name, Class<E> type) {
        return find(kind, name, List.of(type.getEnumConstants()), Names::of);
    }

    public static <T> T find(String kind, String name, Collection<? extends T> candidates, Function<T, String> nameOf) {
        List<String> known = new ArrayList<>();
        for (T candidate : candidates) {
            if (nameOf.apply(candidate).equals(name)) {
                return candidate;
            }
            known.add(nameOf.apply(candidate));
        }
        throw new BadInputException(unknown(kind, name, known));
    }

    /** The message for a name that is not among the known ones. */
    public static String unknown(String kind, String name, Collection<String> known) {
        String problem = "There is no " + kind + " called \"" + name + "\".";
        String typed =
                name.substring(0, Math.min(name.length(), LONGEST_COMPARED)).toLowerCase(Locale.ROOT);
        return known.stream()
                .limit(MOST_COMPARED)
                .min(Comparator.comparingInt(candidate -> editDistance(typed, candidate)))
                .map(nearest -> problem + " Did you mean \"" + nearest + "\"?"
                        + (known.size() > 1 && known.size() <= 12
                                ? " The choices are " + String.join(", ", known) + "."
                                : ""))
                .orElse(problem + " There are none here.");
    }

    /** How many letters have to be added, dropped or changed to turn one word into another. */
    public static int editDistance(String from, String to) {
        int[] row = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 1; i <= from.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= to.length(); j++) {
                int replaced = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[to.length()];
    }
}
