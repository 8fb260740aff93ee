package hangtime.course.formula;

import hangtime.course.formula.Term.Kind;
import hangtime.text.UnitText;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Tells from the look of an angle, or from its question, whether it was meant in degrees or in radians. */
final class Angles {
    private static final Pattern ANGLE_NAME = Pattern.compile("(?i).*(ang|theta|alpha|beta|deg|slope|[θαβ]).*");

    private static final Pattern ANGLE_WORD = Pattern.compile("(?i)\\b(angle|degrees)\\b");
    private static final Pattern RADIANS = Pattern.compile("(?i)\\brad(ians?)?\\b");

    private Angles() {}

    /** The angles that are added up to make this one. */
    static Stream<Term> addends(Term angle) {
        return angle.is(Kind.SUM, Kind.BRACKETS) ? angle.parts().stream().flatMap(Angles::addends) : Stream.of(angle);
    }

    /** Radians are seldom whole, or more than a turn, unless they are a phase such as {@code w * t}. */
    static boolean looksLikeDegrees(Term angle) {
        List<String> names = angle.all().stream()
                .filter(term -> term.is(Kind.VARIABLE))
                .map(Term::name)
                .toList();
        boolean named = names.stream().anyMatch(ANGLE_NAME.asMatchPredicate());
        boolean phase = !named && (names.size() > 1 || (names.contains("t") && angle.isChain()));
        double size = Math.abs(angle.value());
        return !isConverted(angle) && !phase && (size > 2 * Math.PI || (size >= 4 && size == Math.rint(size)));
    }

    /** Whether the question puts a degree sign after one of its numbers, as in {@code 3°} or <code>{{a}}°</code>. */
    static boolean isGivenInDegrees(Term angle, String question) {
        return !isConverted(angle)
                && angle.all().stream()
                        .filter(term -> term.is(Kind.VARIABLE, Kind.NUMBER))
                        .map(term -> (term.is(Kind.NUMBER) ? "(?<![\\d.,])%s" : "\\{\\{ *%s *}}")
                                .formatted(Pattern.quote(term.name())))
                        .anyMatch(given -> Pattern.compile(given + UnitText.DEGREES)
                                .matcher(question)
                                .find());
    }

    /** A question that asks for an angle means degrees, unless it speaks of radians. */
    static boolean areAskedInDegrees(String question) {
        return ANGLE_WORD.matcher(question).find() && !RADIANS.matcher(question).find();
    }

    /** Whether its author has plainly thought about the unit. */
    static boolean isConverted(Term angle) {
        return angle.all().stream()
                .anyMatch(term -> term.is(Kind.DEGREES)
                        || term.calls(Functions.GIVING_ANGLES)
                        || (term.is(Kind.VARIABLE) && term.name().matches("(?i).*rad(ians?)?"))
                        || (angle.isChain() && isConversionFactor(term)));
    }

    /** π, 57.3 and the like, which turn one unit into the other. */
    static boolean isConversionFactor(Term term) {
        return term.is(Kind.NUMBER, Kind.CONSTANT)
                && DoubleStream.of(Math.PI, 2 * Math.PI, 180 / Math.PI, Math.PI / 180)
                        .anyMatch(factor -> Math.abs(term.value() / factor - 1) < 0.004);
    }

    /** The parts of a formula that no sine, cosine or tangent is taken of. */
    static Stream<Term> outsideTrigonometry(Term term) {
        return term.calls(Functions.OF_ANGLES)
                ? Stream.of()
                : Stream.concat(Stream.of(term), term.parts().stream().flatMap(Angles::outsideTrigonometry));
    }
}
