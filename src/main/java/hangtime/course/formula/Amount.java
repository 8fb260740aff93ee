package hangtime.course.formula;

import hangtime.text.BadInputException;
import hangtime.text.UnitText;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A formula with the unit that was written after it, as in {@code 2 * h m}.
 *
 * @param unit empty if there was none
 */
public record Amount(Formula formula, String unit) {
    /** Text that is a formula from end to end has no unit, even if a variable has the name of one. */
    public static Amount read(String text, Map<String, Double> variables, String wantedUnit) {
        try {
            Formula whole = Formula.of(text, variables);
            return new Amount(whole, whole.isInDegrees() ? "°" : "");
        } catch (BadInputException asAWhole) {
            return endingIn(unit -> UnitText.same(unit, wantedUnit), text, variables)
                    .or(() -> endingIn(
                            unit -> UnitText.isUnit(unit) && !startsWithVariable(unit, variables), text, variables))
                    .or(() -> endingIn(UnitText::isUnit, text, variables))
                    .orElseThrow(() -> asAWhole);
        }
    }

    /** The reading in which the text ends in one of these units, if there is such a reading. */
    public static Optional<Amount> endingIn(Predicate<String> units, String text, Map<String, Double> variables) {
        if (text.length() > Formula.LONGEST) {
            return Optional.empty();
        }
        return UnitText.splits(text).stream()
                .filter(split -> units.test(split.unit()))
                .flatMap(split -> attempt(split, variables).stream())
                .findFirst();
    }

    /** In {@code m g N}, the g is far more likely the question's own number than a gram. */
    private static boolean startsWithVariable(String unit, Map<String, Double> variables) {
        return variables.containsKey(unit.split("[^\\p{L}]", 2)[0]);
    }

    private static Optional<Amount> attempt(UnitText.Split split, Map<String, Double> variables) {
        try {
            return Optional.of(new Amount(Formula.of(split.value(), variables), split.unit()));
        } catch (BadInputException notAFormula) {
            return Optional.empty();
        }
    }

    public double value() {
        return formula.value();
    }

    /** See {@link Formula#doubts}. */
    public List<String> doubts(String wantedUnit, String question) {
        return formula.doubts(unit.isEmpty() ? wantedUnit : unit, question);
    }
}
