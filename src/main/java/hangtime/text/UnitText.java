package hangtime.text;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Units as people write them: where one starts, and when two spellings mean the same. */
public final class UnitText {
    /** A value, and what may be its unit. */
    public record Split(String value, String unit) {}

    /** What may follow a number to say that it is in degrees, in prose or in TeX. */
    public static final Pattern DEGREES = Pattern.compile("\\$?\\h*\\$?(?:[°º˚]|deg|\\^\\{?\\\\circ)");

    private static final Pattern MILLI_OR_MEGA = Pattern.compile("[mM](?:N|J|W|Pa|Hz|V|A|C|Ω|eV|Wh)");

    private static final Pattern START =
            Pattern.compile("(?<=[\\d\\s\\h)}⁰¹²³⁴-⁹π])(?![eE][-+−]?\\d)(?=[\\p{L}°%/])|(?<=\\h)(?=1\\h*/\\h*\\p{L})");

    private static final String SYMBOL =
            "(?:[GMkcmµμn]?(?:m|g|s|N|J|W|Pa|Hz|V|A|C|K|L|Ω|eV|Wh)|Nm|Ns|kgm|px|h|min|rad|rpm)"
                    + "(?:\\^?[-−⁻]?[1-4¹²³⁴])?";
    private static final Pattern SYMBOLS =
            Pattern.compile("(?:1/)?" + SYMBOL + "(?:[\\h/·⋅]" + SYMBOL + "){0,4}|°[CF]");
    private static final Pattern WORDS = Pattern.compile("(?i)(newton|joule|watt|frame|step|hour|minute)s?");

    private UnitText() {}

    /** Every way to take a unit off the end of some text, with the longest unit first. */
    public static List<Split> splits(String text) {
        return START.matcher(text)
                .results()
                .map(start -> new Split(
                        text.substring(0, start.start()).strip(),
                        text.substring(start.start()).strip()))
                .toList();
    }

    /** Whether this is a unit that a physics course might use. */
    public static boolean isUnit(String text) {
        return !text.startsWith("/")
                && (SYMBOLS.matcher(text).matches()
                        || WORDS.matcher(text).matches()
                        || KnownUnit.find(text).isPresent());
    }

    /** Capitals do not count, except where they tell a milliwatt from a megawatt. */
    public static boolean same(String one, String other) {
        boolean capitalsCount = MILLI_OR_MEGA.matcher(one).matches()
                && MILLI_OR_MEGA.matcher(other).matches();
        return capitalsCount ? one.equals(other) : spelling(one).equals(spelling(other));
    }

    /** One spelling for the many ways to write a unit: {@code pixels per second squared} is {@code px/s2}. */
    static String spelling(String unit) {
        return Normalizer.normalize(unit.replace('º', '°'), Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[\\s'’·⋅]", "")
                .replaceAll("[−–—]", "-")
                .replace("squared", "2")
                .replaceAll("pixels?", "px")
                .replaceAll("milliseconds?", "ms")
                .replaceAll("seconds?|secs?", "s")
                .replaceAll("met(re|er)s?", "m")
                .replace("centim", "cm")
                .replace("kilom", "km")
                .replaceAll("degrees?|deg", "°")
                .replaceAll("radians?", "rad")
                .replaceAll("kilograms?", "kg")
                .replaceAll("newtons?", "n")
                .replaceAll("joules?", "j")
                .replaceAll("watts?", "w")
                .replace("percent", "%")
                .replace("per", "/")
                .replace("^", "")
                .replaceAll("\\.?([sh])-1$", "/$1")
                .replaceAll("\\.?s-2$", "/s2")
                .replace("/s/s", "/s2")
                .replaceAll("^1/", "/")
                .replaceAll("(?<=\\p{L}{3})s$", "");
    }
}
