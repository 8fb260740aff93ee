package hangtime.course.task;

/** One way in which a drawn line is not the real one, and the first and last points where that shows. */
public record Difference(Kind kind, int from, int to) {
    /** Each sentence has slots for the first time, the last time, the drawn value and the real value, in that order. */
    public enum Kind {
        FALLS_FOR_RISE("From about %1$s to %2$s your line goes down, but the real one goes up."),
        RISES_FOR_FALL("From about %1$s to %2$s your line goes up, but the real one goes down."),
        FLAT_FOR_RISE("From about %1$s to %2$s your line is almost flat, but the real one is going up."),
        FLAT_FOR_FALL("From about %1$s to %2$s your line is almost flat, but the real one is going down."),
        RISES_FOR_FLAT("From about %1$s to %2$s your line goes up, but the real one is flat or nearly flat."),
        FALLS_FOR_FLAT("From about %1$s to %2$s your line goes down, but the real one is flat or nearly flat."),
        CORNER_FOR_BEND("Your line turns a sharp corner between %1$s and %2$s, but the real one bends gradually."),
        BEND_FOR_CORNER("Your line bends gradually, but the real one turns a sharp corner between %1$s and %2$s."),
        UPWARD_FOR_STRAIGHT(
                "From about %1$s to %2$s your line curves upward, but the real one is straight or nearly straight."),
        DOWNWARD_FOR_STRAIGHT(
                "From about %1$s to %2$s your line curves downward, but the real one is straight or nearly straight."),
        STRAIGHT_FOR_UPWARD("From about %1$s to %2$s your line is almost straight, but the real one bends upward."),
        STRAIGHT_FOR_DOWNWARD("From about %1$s to %2$s your line is almost straight, but the real one bends downward."),
        UPWARD_FOR_DOWNWARD("From about %1$s to %2$s your line bends upward, but the real one bends downward."),
        DOWNWARD_FOR_UPWARD("From about %1$s to %2$s your line bends downward, but the real one bends upward."),
        START("Your line starts at %3$s, but the real one starts at %4$s."),
        END("Your line ends at %3$s, but the real one ends at %4$s, after %5$s."),
        APART("The lines are furthest apart at %1$s, where you drew %3$s and the run gave %4$s.");

        private final String sentence;

        Kind(String sentence) {
            this.sentence = sentence;
        }

        String sentence() {
            return sentence;
        }
    }

    static Difference at(Kind kind, int point) {
        return new Difference(kind, point, point);
    }
}
