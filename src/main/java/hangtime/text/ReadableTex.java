package hangtime.text;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes a formula on one line, as a person would type it: {@code \frac{v_0^2}{2g}} is {@code v₀²/(2g)}. */
public final class ReadableTex {
    private static final int LONGEST = 2000;
    private static final Pattern TOKEN = Pattern.compile("(?s)\\\\(?:begin|end)\\{[^{}]*}|\\\\[a-zA-Z]+|\\\\?.");
    private static final Pattern LOOK_ONLY = Pattern.compile(
            "\\\\(?:!|left|right|[bB]igg?[lr]?|displaystyle|(?:begin|end)\\{.*|text.*|math.*|operatorname|boxed)");
    private static final Pattern ONE_THING = Pattern.compile("(?:[\\d.]+|\\p{L}|\\p{Ll}{4,})(?:_\\w+)?[\\p{No}⁺⁻₊₋]*");
    private static final Pattern STARTS_A_FACTOR =
            Pattern.compile("[\\p{L}\\d({^]|\\\\(?!q?quad|right|end|text)[a-zA-Z]+");

    private static final String FLAT = "0123456789+-";
    private static final String RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻";
    private static final String LOWERED = "₀₁₂₃₄₅₆₇₈₉₊₋";

    private static final Map<String, String> SYMBOLS = Stream.of("""
                    alphaα betaβ gammaγ deltaδ epsilonε varepsilonε etaη thetaθ kappaκ lambdaλ muμ nuν piπ rhoρ sigmaσ
                    tauτ phiφ varphiφ omegaω DeltaΔ SigmaΣ OmegaΩ times× cdot· div÷ pm± approx≈ propto∝ le≤ leq≤ ge≥
                    geq≥ ne≠ neq≠ lt< gt> to→ rightarrow→ Rightarrow⇒ infty∞ circ° degree° sum∑ int∫ partial∂ dots…
                    ldots… cdots…""".split("\\s+"))
            .collect(toMap(
                    pair -> "\\" + pair.substring(0, pair.length() - 1), pair -> pair.substring(pair.length() - 1)));

    private final Deque<String> tokens = new ArrayDeque<>();

    private ReadableTex(String tex) {
        TOKEN.matcher(tex).results().forEach(token -> tokens.add(token.group()));
    }

    public static String of(String tex) {
        return tex.length() > LONGEST
                ? tex
                : new ReadableTex(tex).upTo("").replaceAll("\\s+", " ").strip();
    }

    /** A power, which must not run into the number before it. */
    public static String raised(String text) {
        return text.equals("°") ? text : script(text, RAISED, "^");
    }

    public static String lowered(String text) {
        return script(text, LOWERED, "_");
    }

    private String upTo(String closer) {
        StringBuilder text = new StringBuilder();
        while (!tokens.isEmpty() && !take(closer)) {
            text.append(next(text));
        }
        return text.toString();
    }

    private String next(CharSequence before) {
        String token = tokens.remove();
        return switch (token) {
            case "{" -> upTo("}");
            case "^" -> raised(argument());
            case "_" -> lowered(argument());
            case "\\frac", "\\dfrac", "\\tfrac" -> fraction(before);
            case "\\sqrt" -> (take("[") ? raised(upTo("]")) : "") + "√(" + argument() + ")";
            case "\\quad", "\\qquad", "\\,", "\\;", "\\:", "~", "&" -> " ";
            case "\\\\" -> "; ";
            default -> token.startsWith("\\") ? command(token) : token;
        };
    }

    private String command(String token) {
        if (LOOK_ONLY.matcher(token).matches()) {
            return "";
        }
        String name = token.substring(1);
        if (SYMBOLS.containsKey(token) || !name.matches("[a-zA-Z]+")) {
            return SYMBOLS.getOrDefault(token, name);
        }
        return take("{") ? name + "(" + upTo("}") + ")" : name + (peek().matches("[(^_]") ? "" : " ");
    }

    /** It gets brackets wherever a neighbour could be read as part of it. */
    private String fraction(CharSequence before) {
        String top = argument();
        String bottom = argument();
        String fraction = (top.matches("[^-+−±/\\s]*") ? top : "(" + top + ")") + "/"
                + (ONE_THING.matcher(bottom).matches() ? bottom : "(" + bottom + ")");
        String next = tokens.stream()
                .filter(token -> !token.isBlank() && !token.equals("\\,"))
                .findFirst()
                .orElse("");
        boolean crowded = before.toString().matches("(?s).*[\\p{L}\\p{N})/÷]") || isFactor(next);
        return crowded ? "(" + fraction + ")" : fraction;
    }

    private static boolean isFactor(String token) {
        return STARTS_A_FACTOR.matcher(SYMBOLS.getOrDefault(token, token)).matches();
    }

    private String argument() {
        while (!tokens.isEmpty() && peek().isBlank()) {
            tokens.remove();
        }
        boolean dressed = LOOK_ONLY.matcher(peek()).matches();
        return tokens.isEmpty() ? "" : next("").strip() + (dressed ? argument() : "");
    }

    private String peek() {
        return tokens.isEmpty() ? "" : tokens.element();
    }

    private boolean take(String token) {
        return token.equals(tokens.peek()) && tokens.remove(token);
    }

    private static String script(String text, String small, String mark) {
        String plain = text.replace('−', '-');
        if (plain.chars().allMatch(letter -> FLAT.indexOf(letter) >= 0)) {
            return plain.chars()
                    .mapToObj(letter -> String.valueOf(small.charAt(FLAT.indexOf(letter))))
                    .collect(joining());
        }
        return mark + (ONE_THING.matcher(plain).matches() ? plain : "(" + plain + ")");
    }
}
