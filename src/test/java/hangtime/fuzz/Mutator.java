package hangtime.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Damages sound samples at random. It holds each as one character a byte, so that it can break an encoding too. */
final class Mutator {
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");
    private static final Pattern WORD = Pattern.compile("[A-Za-z][\\w-]*");
    private static final Pattern LINE = Pattern.compile("(?md)^.*+\\n");
    private static final List<String> ODD_NUMBERS =
            List.of(("0 -0 -1 1 2 0.5 1e-320 0.000001 65536 2147483647 2147483648 -2147483648 4294967296"
                            + " 9223372036854775807 99999999999999999999 1e308 -1e308 1e999 NaN Infinity 1,5 1,750 0x10 ٣")
                    .split(" ", -1));
    private static final List<String> SYMBOLS = List.of(
            "\n|\n\n|\r|\t| |\u00a0|\u0085|\u2028|\0|\uFEFF|\"|'|“|\\|,|.|:|;|-|−|+|*|/|^|²|=|%|#|$|&|<|>|[|]|{|}|(|)|İ|😀"
                    .split("\\|", -1));
    private static final int MOST_DOUBLINGS = 13;
    private static final int LONGEST_REPEATED = 12;

    private final Random random;
    private final List<String> samples;
    private final List<String> pieces;

    /** The pieces are those that mean something in the format, besides the symbols that every format gets. */
    Mutator(long seed, List<byte[]> samples, List<String> pieces) {
        this.random = new Random(seed);
        this.samples =
                samples.stream().map(sample -> new String(sample, ISO_8859_1)).toList();
        this.pieces = pieces.isEmpty() ? SYMBOLS : pieces;
    }

    /** One sample with an edit or a few. Most get one, so that they are read far enough for it to matter. */
    byte[] next() {
        String text = any(samples);
        do {
            text = text.isEmpty() ? piece() : edited(text);
        } while (random.nextInt(5) < 2);
        return text.getBytes(ISO_8859_1);
    }

    private String edited(String text) {
        int from = random.nextInt(text.length());
        int to = Math.min(text.length(), from + random.nextInt(4));
        String before = text.substring(0, from);
        String after = text.substring(to);
        return switch (random.nextInt(16)) {
            case 0 -> before;
            case 1 -> before + after;
            case 2 -> before + (char) random.nextInt(256) + after;
            case 3, 4, 5 -> before + piece() + after;
            // Long runs are what overflow a stack or make a pattern crawl.
            case 6 ->
                before
                        + repeated(
                                random.nextBoolean()
                                        ? piece()
                                        : text.substring(
                                                from,
                                                Math.min(text.length(), from + 1 + random.nextInt(LONGEST_REPEATED))))
                        + after;
            case 7, 8, 9 -> replaced(text, NUMBER, number -> bytesOf(any(ODD_NUMBERS)));
            case 10 -> replaced(text, WORD, word -> random.nextBoolean() ? piece() : "");
            case 11, 12 -> replaced(text, WORD, word -> borrowed(WORD));
            case 13 -> replaced(text, LINE, line -> random.nextBoolean() ? "" : line + line);
            default -> replaced(text, LINE, line -> line + borrowed(LINE));
        };
    }

    private String repeated(String text) {
        return text.repeat(1 << random.nextInt(MOST_DOUBLINGS + 1));
    }

    private String replaced(String text, Pattern kind, UnaryOperator<String> change) {
        return anyMatch(text, kind)
                .map(match ->
                        text.substring(0, match.start()) + change.apply(match.group()) + text.substring(match.end()))
                .orElseGet(() -> text + piece());
    }

    private String borrowed(Pattern kind) {
        return anyMatch(any(samples), kind).map(MatchResult::group).orElse("");
    }

    private Optional<MatchResult> anyMatch(String text, Pattern kind) {
        return Optional.of(kind.matcher(text).results().toList())
                .filter(all -> !all.isEmpty())
                .map(this::any);
    }

    private String piece() {
        return bytesOf(any(random.nextBoolean() ? pieces : SYMBOLS));
    }

    private static String bytesOf(String text) {
        return new String(text.getBytes(UTF_8), ISO_8859_1);
    }

    private <T> T any(List<T> list) {
        return list.get(random.nextInt(list.size()));
    }
}
