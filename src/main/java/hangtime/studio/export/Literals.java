package hangtime.studio.export;

import static java.util.stream.Collectors.joining;

import hangtime.text.Numbers;

/**
 * Writes numbers and names as source code. No number is rounded: a rule such as "heavier once vy is above 0" can turn on the last
 * bit, and the jump would then differ by a whole step.
 */
record Literals(Target target) {
    private static final int LONGEST_TIDY = 10;
    private static final int LARGEST_DENOMINATOR = 1000;
    private static final int LONGEST_NAME = 80;

    /** Whether a person could have typed it. */
    boolean isTidy(double value) {
        return of(value).length() <= LONGEST_TIDY;
    }

    /** A decimal, or a fraction where that is the very same number and the decimal runs on. */
    String of(double value) {
        String decimal = Numbers.exact(value);
        if (decimal.length() > LONGEST_TIDY) {
            for (int denominator = 2; denominator <= LARGEST_DENOMINATOR; denominator++) {
                long numerator = Math.round(value * denominator);
                if ((double) numerator / denominator == value) {
                    return numerator + (target == Target.PYGAME ? "" : ".0") + " / " + denominator;
                }
            }
        }
        // Java reads bare digits as an int.
        return value > Integer.MAX_VALUE && !decimal.contains(".") ? decimal + ".0" : decimal;
    }

    /** A name that a person typed, as one line in quotes. It is all ASCII, so that any encoding reads it the same. */
    String name(String typed) {
        String line = typed.replaceAll("[\\p{Cc}\\p{Cs}]", " ")
                .codePoints()
                .limit(LONGEST_NAME)
                .mapToObj(this::inQuotes)
                .collect(joining());
        return "\"" + line + "\"";
    }

    /** Java reads these escapes anywhere, in names and comments as well as in quotes. */
    static String asciiJava(String source) {
        return source.chars()
                .mapToObj(unit -> unit < 0x80 ? Character.toString(unit) : "\\u%04x".formatted(unit))
                .collect(joining());
    }

    private String inQuotes(int letter) {
        if (letter == '"' || letter == '\\') {
            return "\\" + Character.toString(letter);
        }
        return target == Target.PYGAME && letter > Character.MAX_VALUE
                ? "\\U%08x".formatted(letter)
                : asciiJava(Character.toString(letter));
    }
}
