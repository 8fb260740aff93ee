package hangtime.course.quiz;

import hangtime.text.Numbers;
import hangtime.text.TypedNumber;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Optional;

/** A number, right to within a tolerance, and the wrong numbers that common mistakes lead to. */
public record NumberKey(double answer, Tolerance within, String unit, List<Mistake> mistakes) implements Key {
    /** A wrong answer that the author expects. */
    public record Mistake(double answer, String why, String misconception) {}

    /** An amount, or a percentage of the number that it is applied to. */
    public record Tolerance(double amount, boolean percent) {
        public double around(double target) {
            return percent ? Math.abs(target) * amount / 100 : amount;
        }

        public boolean admits(double given, double target) {
            // The slack keeps an answer that is exactly on the edge, such as 9.9 for 9.8 ± 0.1, inside it.
            return Math.abs(given - target) <= around(target) + 1e-12 * Math.abs(target);
        }
    }

    /** Reads a typed answer, or throws a {@link BadInputException} that asks for it again. */
    public double read(String typed) {
        double given = TypedAnswer.read(typed, unit);
        if (TypedNumber.mayBeThousands(typed) && !within.admits(given, answer) && within.admits(given * 1000, answer)) {
            throw TypedNumber.ambiguous(Numbers.fixed(given, 3));
        }
        return given;
    }

    @Override
    public Verdict mark(String typed) {
        double given = read(typed);
        if (within.admits(given, answer)) {
            return new Verdict(true, List.of(), List.of());
        }
        return mistakeFor(given)
                .map(mistake -> new Verdict(false, List.of(mistake.why()), List.of(mistake.misconception())))
                .orElseGet(() -> new Verdict(false, List.of(nudge(given)), List.of()));
    }

    public Optional<Mistake> mistakeFor(double given) {
        return mistakes.stream()
                .filter(mistake -> within.admits(given, mistake.answer()))
                .findFirst();
    }

    @Override
    public List<String> acceptedMistakes() {
        return mistakes.stream()
                .filter(mistake -> within.admits(mistake.answer(), answer))
                .map(mistake -> Numbers.brief(mistake.answer()))
                .toList();
    }

    private String nudge(double given) {
        if (within.admits(-given, answer)) {
            return "That is the right size, with the wrong sign.";
        }
        if (within.admits(given * 100, answer) || within.admits(given / 100, answer)) {
            if (unit.matches("px(/.*)?")) {
                return "That is out by a factor of 100. This answer is in %s, and there are 100 px in a metre."
                        .formatted(unit);
            }
            if (unit.matches("m(/.*)?")) {
                return "That is out by a factor of 100. This answer is in %s.".formatted(unit);
            }
        }
        if (new BigDecimal(answer, new MathContext(2)).doubleValue() == given) {
            return "That is close, but rounded too far. Give another figure.";
        }
        return given > answer ? "That is too high." : "That is too low.";
    }

    @Override
    public List<String> texts() {
        return mistakes.stream().map(Mistake::why).toList();
    }

    @Override
    public String show(String typed) {
        return Decimals.written(Decimals.of(read(typed)), unit);
    }

    @Override
    public String solution() {
        BigDecimal brief = Numbers.significant(answer);
        // A key must not round its own answer out of the tolerance.
        return Decimals.written(within.admits(brief.doubleValue(), answer) ? brief : Decimals.of(answer), unit);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.number(this);
    }

    @Override
    public List<Foreseen> foreseen() {
        return mistakes.stream()
                .map(mistake -> new Foreseen(
                        Numbers.answer(mistake.answer()), new Outcome(0, mistake.why(), mistake.misconception())))
                .toList();
    }
}
