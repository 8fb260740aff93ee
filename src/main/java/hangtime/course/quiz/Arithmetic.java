package hangtime.course.quiz;

import static java.util.stream.Collectors.joining;

import hangtime.text.BadInputException;
import hangtime.text.Numbers;
import hangtime.text.TypedNumber;
import java.util.EmptyStackException;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.regex.Pattern;
import net.objecthunter.exp4j.ExpressionBuilder;

/** Works out an author's formulas, such as {@code 2 * h / t^2}, for one draw of a question's numbers. */
public record Arithmetic(Map<String, Double> values) {
    public static final Arithmetic NONE = new Arithmetic(Map.of());

    private static final Pattern SLOT = Pattern.compile("\\{\\{([^{}]+)}}");
    private static final int LONGEST = 500;

    public double evaluate(String formula) {
        try {
            return TypedNumber.parse(formula, "");
        } catch (BadInputException notPlain) {
            if (formula.matches("-?[\\d.,\\s]+") || formula.length() > LONGEST) {
                throw notPlain;
            }
        }
        try {
            double value = new ExpressionBuilder(formula.replaceAll("[−\\p{Pd}]", "-")
                            .replaceAll("\\h", " ")
                            .replace('÷', '/')
                            .replace('×', '*')
                            .replace("²", "^2")
                            .replace("³", "^3"))
                    .variables(values.keySet())
                    .build()
                    .setVariables(values)
                    .evaluate();
            if (!Double.isFinite(value)) {
                throw new ArithmeticException("the result is not a number");
            }
            return value;
        } catch (IllegalArgumentException | ArithmeticException | EmptyStackException | IndexOutOfBoundsException bad) {
            String names = values.isEmpty() ? "" : " The numbers here are " + describe() + ".";
            throw new BadInputException(
                    "\"" + formula + "\" cannot be worked out: " + BadInputException.wordsOf(bad) + names);
        }
    }

    /** Replaces each {@code {{formula}}} with its value. Where nothing varies, braces are just braces. A drawn number keeps every digit, since the answer is worked out from all of them. */
    public String fill(String text) {
        return fill(
                text,
                value -> values.containsValue(value)
                        ? Numbers.exact(value)
                        : Numbers.brief(value).replace('−', '-'));
    }

    /** The same with every digit kept, for text that a simulator will read. */
    public String fillExactly(String text) {
        return fill(text, Numbers::exact);
    }

    private String fill(String text, DoubleFunction<String> format) {
        return values.isEmpty() ? text : SLOT.matcher(text).replaceAll(slot -> format.apply(evaluate(slot.group(1))));
    }

    public String describe() {
        return values.entrySet().stream()
                .map(entry -> entry.getKey() + " = " + Numbers.brief(entry.getValue()))
                .collect(joining(", "));
    }
}
