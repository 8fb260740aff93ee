package hangtime.ui.prose;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Pattern;

/** Says a formula in words: {@code \frac{v_0^2}{2g}} is "v zero squared over 2 g". It takes any text, however broken. */
final class SpokenFormula {
    /** Groups inside more than this many others are read as they come, so that no formula can overflow the stack. */
    private static final int DEEPEST = 30;

    private static final Pattern TOKEN = Pattern.compile(
            "(?s)\\\\(?:begin|end|color|textcolor|hspace|label|tag)\\*?\\{[^{}]*+}|\\\\[a-zA-Z]++|\\\\?.");
    private static final Pattern LOOK_ONLY = Pattern.compile(
            "\\\\(?:left|right|[bB]igg?[lr]?|(?:display|text)style|limits|rm|bf|it|boldsymbol|math(?!rm)[a-z]+|boxed|[a-z]+\\*?\\{.*)");
    private static final Pattern TEXT =
            Pattern.compile("\\\\(?:text(?:rm|bf|it|sf|tt)?|mathrm|mbox|operatorname|si|unit)");
    private static final Pattern HAS_LIMITS = Pattern.compile("\\\\(?:sum|int|prod|lim)");

    /** A part with one of these words in it needs its end marked, or what follows would seem to belong to it. */
    private static final Pattern COMPOUND = Pattern.compile("\\S (?:plus|minus|times|over|divided) ");

    private static final Pattern OPEN_ROOT = Pattern.compile("root (?:\\S+ )?of (?!.*end root)");
    private static final Pattern ENDS_A_PART = Pattern.compile("[=<>}&,]?|\\\\(?:q?quad|approx|[lgn]eq?|\\\\)");

    private final Deque<String> tokens = new ArrayDeque<>();
    private int depth;

    private SpokenFormula(String tex) {
        TOKEN.matcher(tex).results().forEach(token -> tokens.add(token.group()));
    }

    static String of(String tex) {
        return tidy(new SpokenFormula(tex).upTo(""));
    }

    private static String tidy(String words) {
        return words.replaceAll("\\s+", " ")
                .replaceAll(" ?([,;]) [ ,]*+", "$1 ")
                .replaceAll("^[ ,;]+|[ ,;]+$", "");
    }

    private String upTo(String closer) {
        StringBuilder words = new StringBuilder();
        while (!tokens.isEmpty() && !take(closer)) {
            words.append(isDigit(peek()) ? number() : next()).append(' ');
        }
        return tidy(words.toString());
    }

    private String next() {
        String token = tokens.remove();
        if (depth > DEEPEST) {
            return FormulaWords.of(token);
        }
        depth++;
        String words = say(token);
        depth--;
        return words;
    }

    private String say(String token) {
        if (LOOK_ONLY.matcher(token).matches()) {
            return "";
        } else if (TEXT.matcher(token).matches()) {
            return text(source());
        } else if (HAS_LIMITS.matcher(token).matches()) {
            return limits(token);
        }
        return switch (token) {
            case "{" -> upTo("}");
            case "^" -> FormulaWords.power(argument());
            case "_" -> subscript();
            case "\\frac", "\\dfrac", "\\tfrac" -> fraction(numerator(), argument());
            case "\\sqrt" -> root(take("[") ? upTo("]") : "2", argument());
            case "\\vec", "\\overrightarrow" -> "vector " + argument();
            case "\\hat", "\\bar", "\\dot", "\\tilde" -> argument() + " " + token.substring(1);
            case "\\ddot" -> argument() + " double dot";
            case "\\overline" -> argument() + " bar";
            case "\\SI", "\\qty" -> argument() + " " + units(source());
            default -> FormulaWords.of(token);
        };
    }

    /** Upright letters after a number are its unit, if they can be. */
    private String number() {
        StringBuilder digits = new StringBuilder();
        while (isDigit(peek())
                || (peek().matches("[.,]") && tokens.stream().skip(1).limit(1).anyMatch(SpokenFormula::isDigit))) {
            digits.append(tokens.remove());
        }
        String power = take("^") ? " " + FormulaWords.power(argument()) : "";
        while (peek().matches("\\s|~|\\\\[,;: ]")) {
            tokens.remove();
        }
        if (!TEXT.matcher(peek()).matches()) {
            return digits + power;
        }
        tokens.remove();
        String unit = source();
        String raised = take("^") ? source() : "";
        return digits + power + " "
                + FormulaWords.units(raised.isEmpty() ? unit : unit + "^" + raised, "1".contentEquals(digits))
                        .orElseGet(() -> text(unit) + " " + FormulaWords.power(text(raised)));
    }

    private static String units(String tex) {
        return FormulaWords.units(tex, false).orElseGet(() -> text(tex));
    }

    /** Letters in text make words, where in the rest of a formula each is a name. */
    private static String text(String tex) {
        return Pattern.compile("\\^\\{?(-?\\d++)}?|\\\\[a-zA-Z]++|\\\\.?|[{}^_~$]")
                .matcher(tex)
                .replaceAll(sign -> " %s "
                        .formatted(
                                sign.group(1) == null
                                        ? FormulaWords.of(sign.group())
                                        : FormulaWords.power(sign.group(1).replace("-", "minus "))));
    }

    private String subscript() {
        String source = source();
        if (source.equals("0")) {
            return "zero";
        }
        String words = "sub " + (source.matches("[a-z]{3,}") ? source : within(source));
        return COMPOUND.matcher(words).find() ? words + ", end sub," : words;
    }

    /** A root on top needs its end marked, or the bottom would seem to be under it. */
    private String numerator() {
        String top = argument();
        return OPEN_ROOT.matcher(top).find() ? top + ", end root," : top;
    }

    private String fraction(String top, String bottom) {
        return FormulaWords.fraction(top, bottom).orElseGet(() -> {
            if (COMPOUND.matcher(top).find() || COMPOUND.matcher(bottom).find()) {
                return closed("the fraction %s, over %s".formatted(top, bottom), "end fraction");
            }
            return "%s over %s%s".formatted(top, bottom, endsPart() ? "" : ",");
        });
    }

    private String root(String index, String inside) {
        String root = switch (index) {
            case "2" -> "the square root of %s".formatted(inside);
            case "3" -> "the cube root of %s".formatted(inside);
            default -> "root %s of %s".formatted(index, inside);
        };
        return closed(root, "end root");
    }

    private String closed(String words, String end) {
        return endsPart() ? words : "%s, %s,".formatted(words, end);
    }

    private String limits(String token) {
        String from = take("_") ? (token.equals("\\lim") ? " as " : " from ") + argument() : "";
        String to = take("^") ? " to " + argument() : "";
        return FormulaWords.of(token) + from + to + " of";
    }

    private boolean endsPart() {
        skipSpaces();
        return ENDS_A_PART.matcher(peek()).matches();
    }

    private String argument() {
        return within(source());
    }

    private String within(String source) {
        SpokenFormula inner = new SpokenFormula(source);
        inner.depth = depth + 1;
        return inner.upTo("");
    }

    /** The TeX of the next argument, without its braces. */
    private String source() {
        skipSpaces();
        StringBuilder tex = new StringBuilder();
        while (TEXT.matcher(peek()).matches() || LOOK_ONLY.matcher(peek()).matches()) {
            tex.append(tokens.remove());
        }
        boolean dressed = !tex.isEmpty();
        if (!take("{")) {
            return tokens.isEmpty() ? "" : tokens.remove();
        }
        StringBuilder inside = new StringBuilder();
        for (int open = 1; !tokens.isEmpty() && !(open == 1 && take("}")); inside.append(tokens.remove())) {
            open += peek().equals("{") ? 1 : peek().equals("}") ? -1 : 0;
        }
        return dressed ? tex + "{" + inside + "}" : inside.toString();
    }

    private void skipSpaces() {
        while (!tokens.isEmpty() && peek().isBlank()) {
            tokens.remove();
        }
    }

    private static boolean isDigit(String token) {
        return token.matches("\\d");
    }

    private String peek() {
        return tokens.isEmpty() ? "" : tokens.element();
    }

    private boolean take(String token) {
        return token.equals(tokens.peek()) && tokens.remove(token);
    }
}
