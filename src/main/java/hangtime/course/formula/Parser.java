package hangtime.course.formula;

import static java.util.Objects.requireNonNull;

import hangtime.course.formula.Term.Kind;
import hangtime.text.BadInputException;
import hangtime.text.TypedNumber;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Works out a formula, and keeps each part's place in the text so that a warning can quote it and mend it.
 *
 * <p>It is no library's parser, because it has to do two things at once. It reads whatever exp4j did, such as {@code
 * 2gh} and {@code sqrt2 * h}, since lessons rely on that. And it tells {@code 2g} from {@code 2 * g}, which exp4j's
 * tokens do not, nor do they say where they stood. {@code FormulaTest} holds its values to exp4j's.
 */
final class Parser {
    private static final String MINUS = "[−\\p{Pd}]";
    private static final String EXPONENT = "(?:[eE](?:\\+|" + MINUS + ")?\\d+)?";
    private static final Pattern POINT_NUMBER = Pattern.compile("[\\d.]+" + EXPONENT);
    private static final Pattern ANY_NUMBER =
            Pattern.compile("(?:\\d{1,3}(?:\\h\\d{3})+(?!\\d)[\\d.]*|[\\d.]+)(?:,\\d[\\d.]*)*" + EXPONENT);
    private static final Pattern FRACTION = Pattern.compile("[½⅓⅔¼¾]");
    private static final Pattern SIGN = Pattern.compile("\\+|" + MINUS);
    private static final Pattern TIMES = Pattern.compile("[*×·⋅∙•∗✕]");
    private static final Pattern LETTER_X = Pattern.compile("[xX](?=[\\h\\d(])");
    private static final Pattern OVER = Pattern.compile("[/÷∕⁄]");
    private static final Pattern REMAINDER = Pattern.compile("%");
    private static final Pattern RAISED = Pattern.compile("\\^|\\*\\*");
    private static final Pattern SUPERSCRIPT = Pattern.compile("[⁺⁻]?[⁰¹²³⁴-⁹]+");
    private static final Pattern FUNCTION_POWER = Pattern.compile("\\^(?:" + MINUS + "1|\\d)|⁻¹|[²³⁴]");
    private static final Pattern DEGREES = Pattern.compile("[°º˚]");
    private static final Pattern DEGREES_WORD = Pattern.compile("deg(?:rees?)?\\b");
    private static final Pattern ROOT = Pattern.compile("√");
    private static final Pattern OPEN = Pattern.compile("[(\\[{]");
    private static final Pattern CLOSE = Pattern.compile("[)\\]}]");
    private static final Pattern COMMA = Pattern.compile(",");
    private static final Pattern WORD = Pattern.compile("[\\p{L}_][\\p{L}\\w]*");
    private static final Pattern OPERAND = Pattern.compile("[\\p{L}\\d._(\\[{√½⅓⅔¼¾]");
    private static final Pattern SPACE = Pattern.compile("[\\s\\h]*");

    private final String text;
    private final Map<String, Double> variables;
    private int at;
    private String taken = "";
    private boolean inAngle;
    private boolean commaSeparates;

    private Parser(String text, Map<String, Double> variables) {
        this.text = text;
        this.variables = variables;
    }

    static Term parse(String text, Map<String, Double> variables) {
        Parser parser = new Parser(text, variables);
        Term whole = parser.sum();
        if (parser.next() < text.length()) {
            throw parser.unexpected();
        }
        return whole;
    }

    private Term sum() {
        Term left = product();
        while (take(SIGN)) {
            boolean plus = taken.equals("+");
            Term right = product();
            double value = plus ? left.value() + right.value() : left.value() - right.value();
            left = Term.joining(Kind.SUM, plus ? "+" : "-", Functions.withoutDust(value, left.value()), left, right);
        }
        return left;
    }

    private Term product() {
        Term left = signed();
        for (Optional<Kind> kind = operator(); kind.isPresent(); kind = operator()) {
            String sign = kind.get() == Kind.BESIDE ? "" : taken;
            Term right = signed();
            double value = switch (kind.get()) {
                case OVER -> left.value() / right.value();
                case REMAINDER -> left.value() % right.value();
                default -> left.value() * right.value();
            };
            left = Term.joining(kind.get(), sign, value, left, right);
        }
        return left;
    }

    private Optional<Kind> operator() {
        if (take(TIMES) || (knownName().isEmpty() && take(LETTER_X))) {
            return Optional.of(Kind.TIMES);
        }
        if (take(OVER)) {
            return Optional.of(Kind.OVER);
        }
        if (take(REMAINDER)) {
            return Optional.of(Kind.REMAINDER);
        }
        return sees(OPERAND) ? Optional.of(Kind.BESIDE) : Optional.empty();
    }

    private Term signed() {
        int from = next();
        if (!take(SIGN)) {
            return power();
        }
        boolean plus = taken.equals("+");
        Term term = signed();
        return around(Kind.SIGN, plus ? "+" : "-", plus ? term.value() : -term.value(), from, term);
    }

    private Term power() {
        Term base = operand();
        while (true) {
            int from = next();
            if (take(SUPERSCRIPT)) {
                base = raised(base, "", leaf(Kind.NUMBER, exponentIn(taken), from));
            } else if (take(DEGREES) || (knownName().isEmpty() && take(DEGREES_WORD))) {
                double value = inAngle ? Math.toRadians(base.value()) : base.value();
                base = around(Kind.DEGREES, "", value, base.from(), base);
            } else {
                return take(RAISED) ? raised(base, "^", signed()) : base;
            }
        }
    }

    private static Term raised(Term base, String sign, Term exponent) {
        return Term.joining(Kind.POWER, sign, Math.pow(base.value(), exponent.value()), base, exponent);
    }

    private static double exponentIn(String raised) {
        return Double.parseDouble(plain(raised).replace("^", "").replaceAll(MINUS, "-"));
    }

    private static String plain(String symbols) {
        return Normalizer.normalize(symbols, Normalizer.Form.NFKC);
    }

    private Term operand() {
        int from = next();
        if (take(commaSeparates ? POINT_NUMBER : ANY_NUMBER)) {
            return number(from);
        }
        if (take(FRACTION)) {
            return leaf(Kind.NUMBER, parse(plain(taken), Map.of()).value(), from);
        }
        if (take(OPEN)) {
            Term inner = sum();
            close();
            return around(Kind.BRACKETS, "", inner.value(), from, inner);
        }
        if (take(ROOT)) {
            Term under = operand();
            return around(Kind.ROOT, "", Math.sqrt(under.value()), from, under);
        }
        String name = knownName().orElseThrow(this::unexpected);
        at = from + name.length();
        taken = name;
        if (variables.containsKey(name)) {
            return leaf(Kind.VARIABLE, variables.get(name), from);
        }
        if (Functions.CONSTANTS.containsKey(name)) {
            return leaf(Kind.CONSTANT, Functions.CONSTANTS.get(name), from);
        }
        return name.equals(Functions.POW) ? pow(from) : call(name, from);
    }

    private Term number(int from) {
        if (sees(POINT_NUMBER) || sees(FRACTION)) {
            throw new BadInputException("Two numbers stand side by side, with no sign between them.");
        }
        String digits = taken.replaceAll(MINUS, "-");
        boolean plain = digits.matches("(\\d+\\.?\\d*|\\.\\d+)" + EXPONENT);
        return leaf(Kind.NUMBER, plain ? Double.parseDouble(digits) : TypedNumber.parse(digits, ""), from);
    }

    /** A function with no brackets takes all that follows it. {@code sin²(x)} and {@code sin⁻¹(x)} are as in books. */
    private Term call(String written, int from) {
        double power = Functions.OF_ANGLES.contains(written) && take(FUNCTION_POWER) ? exponentIn(taken) : 1;
        String name = power < 0 ? "a" + written : written;
        if (!Functions.OF_ONE_NUMBER.containsKey(name)) {
            throw new BadInputException("There is no function called \"%s\".".formatted(name));
        }
        boolean outerAngle = inAngle;
        inAngle |= Functions.OF_ANGLES.contains(name);
        boolean bracketed = take(OPEN);
        Term argument = sum();
        if (bracketed) {
            close();
        }
        inAngle = outerAngle;
        double value = requireNonNull(Functions.OF_ONE_NUMBER.get(name)).applyAsDouble(argument.value());
        return around(bracketed ? Kind.CALL : Kind.BARE_CALL, name, Math.pow(value, Math.abs(power)), from, argument);
    }

    private Term pow(int from) {
        boolean outer = commaSeparates;
        commaSeparates = true;
        expect(OPEN);
        Term base = sum();
        expect(COMMA);
        Term exponent = sum();
        close();
        commaSeparates = outer;
        double value = Math.pow(base.value(), exponent.value());
        return new Term(Kind.CALL, Functions.POW, value, from, at, List.of(base, exponent));
    }

    /** The longest name that starts here, so that {@code gt} is g times t. So is {@code ln}, given an l and an n. */
    private Optional<String> knownName() {
        int from = next();
        if (!sees(WORD)) {
            return Optional.empty();
        }
        boolean lTimesN = variables.containsKey("l") && variables.containsKey("n");
        return Stream.of(
                        variables.keySet().stream(),
                        Functions.CONSTANTS.keySet().stream(),
                        Functions.OF_ONE_NUMBER.keySet().stream().filter(name -> !(lTimesN && name.equals("ln"))),
                        Stream.of(Functions.POW))
                .flatMap(names -> names)
                .filter(name -> text.startsWith(name, from))
                .max(Comparator.comparingInt(String::length));
    }

    private Term leaf(Kind kind, double value, int from) {
        return new Term(kind, taken, value, from, at, List.of());
    }

    private Term around(Kind kind, String name, double value, int from, Term part) {
        return new Term(kind, name, value, from, at, List.of(part));
    }

    private void close() {
        if (next() == text.length()) {
            throw new BadInputException("A bracket is not closed.");
        }
        expect(CLOSE);
    }

    private void expect(Pattern symbol) {
        if (!take(symbol)) {
            throw unexpected();
        }
    }

    private BadInputException unexpected() {
        int from = next();
        if (from == text.length()) {
            return new BadInputException("Something is missing at the end.");
        }
        if (!take(WORD)) {
            return new BadInputException(
                    "\"%s\" is out of place.".formatted(Character.toString(text.codePointAt(from))));
        }
        return new BadInputException("There is no number or function called \"%s\".".formatted(taken));
    }

    /** Where the next symbol starts. */
    private int next() {
        Matcher space = SPACE.matcher(text).region(at, text.length());
        return space.lookingAt() ? space.end() : at;
    }

    private boolean sees(Pattern symbol) {
        return symbol.matcher(text).region(next(), text.length()).lookingAt();
    }

    private boolean take(Pattern symbol) {
        Matcher found = symbol.matcher(text).region(next(), text.length());
        if (!found.lookingAt()) {
            return false;
        }
        taken = found.group();
        at = found.end();
        return true;
    }
}
