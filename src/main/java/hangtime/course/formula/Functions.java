package hangtime.course.formula;

import static java.util.Map.entry;

import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;

/** The names that every formula knows. */
final class Functions {
    static final List<String> OF_ANGLES = List.of("sin", "cos", "tan", "cot");
    static final List<String> GIVING_ANGLES = List.of("asin", "acos", "atan", "arcsin", "arccos", "arctan");
    static final String POW = "pow";

    static final Map<String, Double> CONSTANTS = Map.of("pi", Math.PI, "π", Math.PI, "e", Math.E, "φ", 1.61803398874);

    static final Map<String, DoubleUnaryOperator> OF_ONE_NUMBER = Map.ofEntries(
            entry("abs", Math::abs),
            entry("signum", Math::signum),
            entry("floor", Math::floor),
            entry("ceil", Math::ceil),
            entry("sqrt", Math::sqrt),
            entry("cbrt", Math::cbrt),
            entry("exp", Math::exp),
            entry("expm1", Math::expm1),
            entry("ln", Math::log),
            entry("log", Math::log),
            entry("log10", Math::log10),
            entry("log2", x -> Math.log(x) / Math.log(2)),
            entry("log1p", Math::log1p),
            entry("sin", x -> ofAngle(Math.sin(x), x)),
            entry("cos", x -> ofAngle(Math.cos(x), x)),
            entry("tan", Functions::tan),
            entry("cot", x -> 1 / tan(x)),
            entry("asin", Math::asin),
            entry("acos", Math::acos),
            entry("atan", Math::atan),
            entry("arcsin", Math::asin),
            entry("arccos", Math::acos),
            entry("arctan", Math::atan),
            entry("sinh", Math::sinh),
            entry("cosh", Math::cosh),
            entry("tanh", Math::tanh));

    private Functions() {}

    /** A right angle has none, though rounding makes it 1.6e16. */
    private static double tan(double angle) {
        return ofAngle(Math.cos(angle), angle) == 0 ? Double.POSITIVE_INFINITY : ofAngle(Math.tan(angle), angle);
    }

    private static double ofAngle(double result, double angle) {
        return withoutDust(result, Math.min(Math.abs(angle), 100));
    }

    /** Zero in place of a rounding error, which would otherwise pass for a tiny answer: cos(90°) is not 6e-17. */
    static double withoutDust(double result, double input) {
        return Math.abs(result) < 1e-14 * Math.abs(input) ? 0 : result;
    }
}
