package hangtime.text;

import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a number as people type it: {@code 9.8} or {@code 9,8}, with spaces, any minus sign, standard form and a trailing unit. */
public final class TypedNumber {
    public static final int LONGEST = 100;

    private static final Pattern PARTS = Pattern.compile("([+-]?)([.,]?\\d[\\d.,]*)([eE][+-]?\\d{1,3})?(.*)");
    private static final Pattern ONE_COMMA_GROUP = Pattern.compile("[1-9]\\d{0,2},\\d{3}");
    private static final Pattern COMMA_GROUPS = Pattern.compile("[1-9]\\d{0,2}(,\\d{3})+(\\.\\d+)?");
    private static final Pattern POINT_GROUPS = Pattern.compile("[1-9]\\d{0,2}(\\.\\d{3})+(,\\d+)?");
    private static final Pattern PLAIN = Pattern.compile("\\d*[.,]?\\d*");

    /** Digits that would run together once tidied, as in {@code 3 4} or {@code 10²}. Only thousands may be spaced. */
    private static final Pattern SEPARATE_DIGITS =
            Pattern.compile("(?U)\\d(?:[\\s'’]++(?!\\d{3}(?!\\d))\\d|[.,]\\s++\\d|\\p{No})");

    /** The 1 of a unit such as {@code 1/s}, which is no part of the number before it. */
    private static final Pattern ONE_OVER = Pattern.compile("(?U)(?<=\\d)\\s++1(?=\\s*+/\\s*+\\p{L})");

    private static final Pattern TIMES_TEN =
            Pattern.compile("(?<=\\d)\\h*[*×xX·⋅]\\h*10(\\^[-+−]?\\d+|\\^\\([-+−]?\\d+\\)|[⁺⁻]?[⁰¹²³⁴-⁹]+)");

    private TypedNumber() {}

    /**
     * Reads a number that is expected in {@code unit}.
     *
     * @throws BadInputException if it is no number, could be read two ways, or is in another unit
     */
    public static double parse(String typed, String unit) {
        if (typed.length() > LONGEST) {
            throw notANumber(typed);
        }
        String text = withExponent(typed);
        Matcher parts = PARTS.matcher(tidy(text));
        if (SEPARATE_DIGITS.matcher(withoutOneOver(text)).find()
                || !parts.matches()
                || parts.group(4).matches("[-+*/^×xX=]\\d.*")) {
            throw notANumber(typed);
        }
        String exponent = parts.group(3) == null ? "" : parts.group(3);
        double value = Double.parseDouble(parts.group(1) + digits(parts.group(2), typed) + exponent);
        if (!Double.isFinite(value)) {
            throw notANumber(typed);
        }
        if (!parts.group(4).isEmpty() && !UnitText.same(parts.group(4), unit)) {
            throw parts.group(4).matches("/?[\\p{L}°%].*") ? otherUnit(unit) : notANumber(typed);
        }
        return value;
    }

    /** What to tell someone whose number is not in {@code unit}. */
    public static BadInputException otherUnit(String unit) {
        return new BadInputException(
                unit.isEmpty() ? "Type just the number, with no unit." : "Give this one in %s.".formatted(unit));
    }

    /** Whether some countries would read the point in this text as grouping thousands, as in {@code 1.750}. */
    public static boolean mayBeThousands(String typed) {
        if (typed.length() > LONGEST) {
            return false;
        }
        Matcher parts = PARTS.matcher(tidy(typed));
        return parts.matches()
                && !parts.group(4).matches("[-+*/^×÷·xX(]+\\d.*")
                && parts.group(2).matches("[1-9]\\d{0,2}\\.\\d{3}");
    }

    /** The question to put to someone whose number could be read two ways. */
    public static BadInputException ambiguous(String digits) {
        String decimal = Numbers.exact(Double.parseDouble(digits.replace(',', '.')));
        return new BadInputException(
                "Do you mean " + digits.replaceAll("[.,]", "") + " or " + decimal + "? Type it as one of those.");
    }

    private static String digits(String digits, String typed) {
        if (ONE_COMMA_GROUP.matcher(digits).matches()) {
            throw ambiguous(digits);
        }
        if (PLAIN.matcher(digits).matches()) {
            return digits.replace(',', '.');
        }
        if (COMMA_GROUPS.matcher(digits).matches()) {
            return digits.replace(",", "");
        }
        if (POINT_GROUPS.matcher(digits).matches()) {
            return digits.replace(".", "").replace(',', '.');
        }
        throw notANumber(typed);
    }

    /** Standard form as a program writes it: {@code 4.5 × 10⁻⁷} becomes {@code 4.5e−7}. */
    private static String withExponent(String text) {
        return TIMES_TEN
                .matcher(text)
                .replaceFirst(power -> "e"
                        + Normalizer.normalize(power.group(1), Normalizer.Form.NFKC)
                                .replaceAll("[()^]", ""));
    }

    private static String withoutOneOver(String text) {
        return ONE_OVER.matcher(text).replaceFirst("");
    }

    private static String tidy(String text) {
        StringBuilder tidy = new StringBuilder();
        // NFKC turns full-width digits and "²" into plain ones, and odd spaces into ordinary ones.
        Normalizer.normalize(withoutOneOver(text).replace('º', '°'), Normalizer.Form.NFKC)
                .replaceAll("[\\s'’]", "")
                .replaceAll("[−–—]", "-")
                .replace('\u066B', '.')
                .codePoints()
                .forEach(c -> tidy.appendCodePoint(Character.isDigit(c) ? '0' + Character.digit(c, 10) : c));
        return tidy.toString();
    }

    private static BadInputException notANumber(String typed) {
        String start = typed.strip().substring(0, Math.min(typed.strip().length(), 30));
        return new BadInputException(
                typed.isBlank()
                        ? "Type a number, such as 12.5."
                        : "\"" + start + "\" is not a number. Type one such as 12.5.");
    }
}
