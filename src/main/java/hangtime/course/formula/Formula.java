package hangtime.course.formula;

import hangtime.text.BadInputException;
import hangtime.text.TypedNumber;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A formula that has been worked out. It has no loops and a limited length, so that always ends at once. */
public final class Formula {
    public static final int LONGEST = 500;

    private final String text;
    private final Term whole;

    private Formula(String text, Term whole) {
        this.text = text;
        this.whole = whole;
    }

    /** Throws a {@link BadInputException} if the text is no formula, or has no finite value. */
    public static Formula of(String text, Map<String, Double> variables) {
        if (text.length() > LONGEST) {
            throw new BadInputException("It is longer than the limit of %d characters.".formatted(LONGEST));
        }
        // Where x is a variable, 3 x 10^8 is not standard form.
        boolean usesX = Stream.of("x", "X").anyMatch(x -> variables.containsKey(x) && text.contains(x));
        Term whole = plainNumber(text).filter(any -> !usesX).orElseGet(() -> Parser.parse(text, variables));
        if (whole.all().stream()
                .anyMatch(term -> term.is(Term.Kind.OVER) && term.last().value() == 0)) {
            throw new BadInputException("It divides by zero.");
        }
        if (!Double.isFinite(whole.value())) {
            throw new BadInputException("The result is too large, or is not a number.");
        }
        return new Formula(text, whole);
    }

    /** A lone number may be written in any of the ways that people type one. */
    private static Optional<Term> plainNumber(String text) {
        try {
            double value = TypedNumber.parse(text, "");
            return Optional.of(new Term(Term.Kind.NUMBER, "", value, 0, text.length(), List.of()));
        } catch (BadInputException notPlain) {
            return Optional.empty();
        }
    }

    public double value() {
        return whole.value();
    }

    /** Whether a degree sign covers all of it, as in {@code 30°}. */
    public boolean isInDegrees() {
        return whole.unsigned().is(Term.Kind.DEGREES);
    }

    /**
     * For each place that could be meant another way: how it was read, and how to write the other meaning.
     *
     * @param unit what the value is wanted in, or empty
     * @param question the words that it answers, which may say what its angles are in, or empty
     */
    public List<String> doubts(String unit, String question) {
        return new Doubts(text, whole).all(unit, question);
    }

    /** The same for letters that were taken as constants, though they may be variables that were forgotten. */
    public List<String> constants() {
        return new Doubts(text, whole).constants();
    }

    /** The numbers in it that are written with a comma, and how each was read. */
    public List<String> commas() {
        return new Doubts(text, whole).commas();
    }
}
