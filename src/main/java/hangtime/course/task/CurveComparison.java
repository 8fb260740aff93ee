package hangtime.course.task;

import hangtime.course.task.Difference.Kind;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds how a drawn line differs from a real one, in shape and in size, by more than a hand would wander. */
final class CurveComparison {
    // These four are shares of the graph's height, since a hand wanders by pixels whatever the axis says.
    private static final double CLEAR_RISE = 0.07;
    private static final double CLEAR_SAG = 0.05;
    private static final double CLEAR_CORNER = 0.012;
    private static final double MOST_TREMOR = 0.03;

    /** How many points early or late a turn may be drawn. */
    private static final int LEEWAY = 2;

    /** A rise or a sag counts as none beside one that is this many times as big. */
    private static final double DWARFED = 3.5;

    /**
     * Something that a stretch of line does one way, the other way or not at all.
     *
     * @param degree the polynomial that fits a stretch which does not do it
     * @param widths the stretches to look at, in points, with the most telling first
     */
    private record Trait(ToDoubleFunction<Curve> amount, double clear, int degree, List<Integer> widths, Namer namer) {}

    /** Names a difference from the signs of a trait in the two lines, which are not the same. */
    private interface Namer {
        Kind name(int drawn, int real);
    }

    private static final Trait DIRECTION =
            new Trait(Curve::rise, CLEAR_RISE, 0, List.of(3, 4, 6, 10, 20), CurveComparison::direction);
    private static final Trait BEND =
            new Trait(Curve::sag, CLEAR_SAG, 1, List.of(20, 14, 10, 8), CurveComparison::bend);

    private final Curve drawn;
    private final Curve real;
    private final Curve miss;
    private final double height;
    private final double allowed;
    private final double tremor;

    /**
     * @param height the graph's height, in the units of the values
     * @param allowed the average miss that is still right
     */
    CurveComparison(Curve drawn, Curve real, double height, double allowed) {
        this.drawn = drawn;
        this.real = real;
        this.height = height;
        this.allowed = allowed;
        miss = drawn.minus(real);
        tremor = Math.min(miss.tremor(), MOST_TREMOR * height);
    }

    /** The most telling difference of shape, and then that of size. A right drawing has neither. */
    List<Difference> differences() {
        return Stream.concat(ofShape().stream(), ofSize().stream()).toList();
    }

    /** Whether the drawing is near the real line, once that is given the size and level that suit it best. */
    boolean resembles() {
        double left = drawn.missOfMoved(real);
        boolean level = real.missOfPolynomial(0) < CLEAR_CORNER * height;
        return left < CLEAR_SAG * height / 2 + tremor && (level || left < drawn.missOfPolynomial(0) / 2);
    }

    Optional<Difference> ofShape() {
        Optional<Difference> direction = ofDirection();
        // One end of a long bend is nearly flat, but it is the bend that the student meant.
        boolean endOfBend = direction
                        .filter(found -> found.to() - found.from() <= real.last() / 4)
                        .isPresent()
                && drawn.missOfPolynomial(2) < drawn.corner().miss();
        return endOfBend
                ? ofBend().or(() -> direction)
                : direction.or(this::ofCorner).or(this::ofBend);
    }

    Optional<Difference> ofDirection() {
        return in(DIRECTION);
    }

    Optional<Difference> ofBend() {
        return in(BEND);
    }

    Optional<Difference> ofSize() {
        int last = miss.last();
        double wander = CLEAR_RISE * height + tremor;
        if (isOffAt(0, Math.max(1.25 * allowed, wander))) {
            return Optional.of(Difference.at(Kind.START, 0));
        }
        if (isOffAt(last, Math.max(2 * allowed, wander))) {
            return Optional.of(Difference.at(Kind.END, last));
        }
        boolean strays = IntStream.range(1, last).anyMatch(point -> isOffAt(point, Math.max(3 * allowed, wander)));
        return strays || miss.meanSize() > allowed
                ? IntStream.rangeClosed(0, last)
                        .boxed()
                        .max(Comparator.comparingDouble(point -> Math.abs(miss.at(point))))
                        .map(point -> Difference.at(Kind.APART, point))
                : Optional.empty();
    }

    /** One point alone may be a slip of the hand, so its neighbours have to be off too. */
    private boolean isOffAt(int point, double limit) {
        Curve near = miss.part(Math.max(0, point - 1), Math.min(miss.last(), point + 1));
        return Math.abs(miss.at(point)) > limit && Math.abs(near.mean()) > 0.8 * limit;
    }

    /** The first stretch in which a trait differs. */
    private Optional<Difference> in(Trait trait) {
        for (int width : trait.widths()) {
            for (int from = 0; from + width <= real.last(); from++) {
                Optional<Kind> kind = between(trait, from, from + width);
                if (kind.isPresent()) {
                    return Optional.of(lengthened(trait, new Difference(kind.get(), from, from + width)));
                }
            }
        }
        return Optional.empty();
    }

    /** Carries a difference on for as long as it lasts. A wobble can hide it from a short stretch, so longer ones count too. */
    private Difference lengthened(Trait trait, Difference found) {
        Difference longest = found;
        for (int to = found.to() + 1; to <= real.last(); to++) {
            for (int width : trait.widths()) {
                int from = to - width;
                if (from >= found.from()
                        && from < longest.to()
                        && width <= 2 * (found.to() - found.from())
                        && between(trait, from, to).equals(Optional.of(found.kind()))) {
                    longest = new Difference(found.kind(), found.from(), to);
                }
            }
        }
        return longest;
    }

    /** A stretch differs only if it also differs from the real line a little earlier and a little later. */
    private Optional<Kind> between(Trait trait, int from, int to) {
        Curve part = drawn.part(from, to);
        boolean atAnyTime = IntStream.rangeClosed(-LEEWAY, LEEWAY)
                .allMatch(shift -> compare(trait, part, real.part(from + shift, to + shift))
                        .isPresent());
        return atAnyTime ? compare(trait, part, real.part(from, to)) : Optional.empty();
    }

    private Optional<Kind> compare(Trait trait, Curve drawnPart, Curve realPart) {
        double ours = trait.amount().applyAsDouble(drawnPart);
        double theirs = trait.amount().applyAsDouble(realPart);
        double larger = Math.max(Math.abs(ours), Math.abs(theirs));
        int drawnSign = signBeside(ours, larger, trait);
        int realSign = signBeside(theirs, larger, trait);
        // A short stretch has fewer points over which a tremor can average out.
        double doubt = trait.clear() * height + 8 * tremor / Math.sqrt(drawnPart.last());
        if (drawnSign == realSign || Math.abs(ours - theirs) <= doubt) {
            return Optional.empty();
        }
        // A hump has no rise, yet it is not flat, and a wave has no sag, yet it is not straight.
        boolean misread = (drawnSign == 0 && drawnPart.missOfPolynomial(trait.degree()) > larger / 6 + tremor)
                || (realSign == 0 && realPart.missOfPolynomial(trait.degree()) > larger / 6);
        return misread ? Optional.empty() : Optional.of(trait.namer().name(drawnSign, realSign));
    }

    private int signBeside(double amount, double larger, Trait trait) {
        boolean slight = Math.abs(amount) * DWARFED < larger && Math.abs(amount) < 0.6 * trait.clear() * height;
        return slight ? 0 : (int) Math.signum(amount);
    }

    private Optional<Difference> ofCorner() {
        Curve.Corner realCorner = real.corner();
        Curve.Corner drawnCorner = drawn.corner();
        double realSmooth = real.missOfPolynomial(4);
        if (isPlainly(realSmooth, realCorner.miss())
                && isDrawnAs(drawnCorner.miss(), drawn.missOfPolynomial(3))
                && fitsClearlyBetter(drawnCorner.miss(), drawn.missOfPolynomial(1))) {
            return Optional.of(around(Kind.CORNER_FOR_BEND, drawnCorner.point()));
        }
        if (isPlainly(realCorner.miss(), realSmooth) && isDrawnAs(drawn.missOfPolynomial(4), drawnCorner.miss())) {
            return Optional.of(around(Kind.BEND_FOR_CORNER, realCorner.point()));
        }
        return Optional.empty();
    }

    /** Whether the real line has one kind of turn and not the other, given how far each misses it. */
    private boolean isPlainly(double miss, double missOfOther) {
        return missOfOther > 2 * miss && missOfOther > CLEAR_CORNER * height / 2;
    }

    /** A wandering hand makes turns by chance, so one counts only if it fits well, and better than the real line can. */
    private boolean isDrawnAs(double miss, double missOfOther) {
        return miss < CLEAR_CORNER * height + tremor
                && 1.05 * miss < missOfOther
                && fitsClearlyBetter(miss, drawn.missOfMoved(real));
    }

    private boolean fitsClearlyBetter(double better, double worse) {
        return worse > 1.3 * better && worse > Math.hypot(better, CLEAR_CORNER * height);
    }

    private static Difference around(Kind kind, double point) {
        int nearest = (int) Math.round(point);
        return new Difference(kind, nearest - 1, nearest + 1);
    }

    private static Kind direction(int drawn, int real) {
        return switch (drawn) {
            case 0 -> real > 0 ? Kind.FLAT_FOR_RISE : Kind.FLAT_FOR_FALL;
            case 1 -> real == 0 ? Kind.RISES_FOR_FLAT : Kind.RISES_FOR_FALL;
            default -> real == 0 ? Kind.FALLS_FOR_FLAT : Kind.FALLS_FOR_RISE;
        };
    }

    private static Kind bend(int drawn, int real) {
        return switch (drawn) {
            case 0 -> real > 0 ? Kind.STRAIGHT_FOR_UPWARD : Kind.STRAIGHT_FOR_DOWNWARD;
            case 1 -> real == 0 ? Kind.UPWARD_FOR_STRAIGHT : Kind.UPWARD_FOR_DOWNWARD;
            default -> real == 0 ? Kind.DOWNWARD_FOR_STRAIGHT : Kind.DOWNWARD_FOR_UPWARD;
        };
    }
}
