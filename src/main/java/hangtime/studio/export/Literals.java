package hangtime.studio.export;

import hangtime.text.Numbers;

/**
 * Writes numbers as source code. None is rounded: a rule such as "heavier once vy is above 0" can turn on the last
 * bit, and the jump would then differ by a whole step.
 */
record Literals(Target target) {
    private static final int LONGEST_TIDY = 10;
    private static final int LARGEST_DENOMINATOR = 1000;

    /** Whether a person could have typed it. */
    boolean isTidy(double value) {
        return of(value).length() <= LONGEST_TIDY;
    }

    /** A decimal, or a fraction where that is the very same number and the decimal runs on. */
    String of(double value) {
        String decimal = Numbers.exact(value);
        if (decimal.length() > LONGEST_TIDY) {
            for (int denominator = 2; denominator <= LARGEST_DENOMINATOR; denominator++) {
                long numerator = Math.round(value * denominator);
                if ((double) numerator / denominator == value) {
                    return numerator + (target == Target.PYGAME ? "" : ".0") + " / " + denominator;
                }
            }
        }
        // Java reads bare digits as an int.
        return value > Integer.MAX_VALUE && !decimal.contains(".") ? decimal + ".0" : decimal;
    }
}
