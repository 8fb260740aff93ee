package hangtime.course.quiz;

import hangtime.course.formula.Amount;
import hangtime.text.BadInputException;
import hangtime.text.Numbers;
import hangtime.text.TypedNumber;
import hangtime.text.UnitText;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** A student's number: plain, in standard form or as arithmetic, and with or without the question's unit. */
public final class TypedAnswer {
    private static final Pattern CALCULATION = Pattern.compile("[\\d)]\\h*[*×·÷/^]\\h*[-−\\d(]|[(√]");

    private TypedAnswer() {}

    /** Throws a {@link BadInputException} that asks again if the text is no number, or could be read two ways. */
    public static double read(String typed, String unit) {
        try {
            return TypedNumber.parse(typed, unit);
        } catch (BadInputException notPlain) {
            return calculate(typed, unit, notPlain);
        }
    }

    /** What to show beside an answer as it is typed: how it is read, unless it is a plain number or none at all. */
    public static String reading(String typed, String unit) {
        try {
            double value = read(typed, unit);
            return typed.matches("[-−]?[\\d.]+")
                    ? ""
                    : "Read as %s".formatted(Numbers.withUnit(Numbers.written(shown(value)), unit));
        } catch (BadInputException unfinished) {
            return "";
        }
    }

    /** Six figures, or enough to keep the whole digits of a number that is written out in full. */
    private static BigDecimal shown(double value) {
        return new BigDecimal(value, new MathContext(Math.abs(value) < 1e6 ? 6 : 9));
    }

    private static double calculate(String typed, String unit, BadInputException notPlain) {
        if (typed.length() > TypedNumber.LONGEST) {
            throw notPlain;
        }
        Amount amount;
        try {
            amount = Amount.read(typed, Map.of(), unit);
        } catch (BadInputException broken) {
            throw CALCULATION.matcher(typed).find()
                    ? new BadInputException("That cannot be worked out. %s".formatted(broken.reason()))
                    : notPlain;
        }
        if (!amount.formula().constants().isEmpty()) {
            throw notPlain;
        }
        if (!amount.unit().isEmpty() && !UnitText.same(amount.unit(), unit)) {
            throw TypedNumber.otherUnit(unit);
        }
        List<String> doubts = amount.doubts(unit, "");
        if (!doubts.isEmpty()) {
            throw new BadInputException("That can be read two ways. %s".formatted(doubts.get(0)));
        }
        return amount.value();
    }
}
