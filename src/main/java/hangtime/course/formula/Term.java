package hangtime.course.formula;

import java.util.ArrayList;
import java.util.List;

/**
 * A part of a formula, with its value.
 *
 * @param name the variable, function or operator, or empty
 * @param from where it starts in the formula's text, which it takes up as far as {@code to}
 */
record Term(Kind kind, String name, double value, int from, int to, List<Term> parts) {
    enum Kind {
        NUMBER,
        VARIABLE,
        CONSTANT,
        BRACKETS,
        CALL,
        /** A function with no brackets, as in {@code sin 30}. */
        BARE_CALL,
        ROOT,
        DEGREES,
        SIGN,
        SUM,
        TIMES,
        /** A product with no sign, as in {@code 2g}. */
        BESIDE,
        OVER,
        REMAINDER,
        POWER
    }

    static Term joining(Kind kind, String name, double value, Term left, Term right) {
        return new Term(kind, name, value, left.from, right.to, List.of(left, right));
    }

    boolean is(Kind... kinds) {
        return List.of(kinds).contains(kind);
    }

    boolean isNumber(double number) {
        return kind == Kind.NUMBER && value == number;
    }

    boolean calls(List<String> functions) {
        return is(Kind.CALL, Kind.BARE_CALL) && functions.contains(name);
    }

    Term first() {
        return parts.get(0);
    }

    Term last() {
        return parts.get(parts.size() - 1);
    }

    /** The first factor of a product or term of a sum, or else this. */
    Term opening() {
        return isChain() ? first().opening() : this;
    }

    Term closing() {
        return isChain() ? last().closing() : this;
    }

    boolean isChain() {
        return is(Kind.SUM, Kind.TIMES, Kind.BESIDE, Kind.OVER, Kind.REMAINDER);
    }

    Term unsigned() {
        return kind == Kind.SIGN ? first().unsigned() : this;
    }

    /** This and everything in it, outermost first. */
    List<Term> all() {
        List<Term> all = new ArrayList<>(List.of(this));
        for (int i = 0; i < all.size(); i++) {
            all.addAll(all.get(i).parts);
        }
        return all;
    }
}
