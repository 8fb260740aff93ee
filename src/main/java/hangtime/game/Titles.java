package hangtime.game;

import hangtime.text.BadInputException;
import java.util.List;

/** The rules for the names of games, levels and designs. */
public final class Titles {
    private static final int LONGEST = 40;

    private Titles() {}

    /** A name that the student typed, tidied, or a {@link BadInputException} if it will not do. */
    public static String checked(String typed, List<String> taken) {
        String name = typed.replaceAll("[\\s\\p{Cntrl}]+", " ").strip();
        if (name.isEmpty()) {
            throw new BadInputException("A name needs at least one letter.");
        } else if (name.codePointCount(0, name.length()) > LONGEST) {
            throw new BadInputException("A name has up to %s characters.".formatted(String.valueOf(LONGEST)));
        } else if (isAmong(name, taken)) {
            throw new BadInputException("The name “%s” is taken. Choose another.".formatted(name));
        }
        return name;
    }

    /** The wanted name if it is free, and else that name with the first number that makes it so. */
    public static String unused(String wanted, List<String> taken) {
        String name = cut(wanted.strip(), LONGEST);
        String stem = cut(name.replaceFirst(" \\d{1,3}$", ""), LONGEST - 4);
        for (int number = 2; isAmong(name, taken); number++) {
            name = stem + " " + number;
        }
        return name;
    }

    private static boolean isAmong(String name, List<String> names) {
        return names.stream().anyMatch(name::equalsIgnoreCase);
    }

    private static String cut(String text, int length) {
        int kept = Math.min(length, text.codePointCount(0, text.length()));
        return text.substring(0, text.offsetByCodePoints(0, kept)).strip();
    }
}
