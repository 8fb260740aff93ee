package hangtime.course.quiz;

import java.util.List;

/** What one expected answer earns: a share of the mark from 0 to 1, some Markdown, and perhaps a misconception. */
public record Outcome(double credit, String why, String misconception) {
    public boolean correct() {
        return credit == 1;
    }

    /** Whether this is a wrong answer's outcome, and the other would give that answer more than it should earn. */
    boolean isMistakeExcusedBy(Outcome other) {
        return (credit == 0 || !misconception.isEmpty()) && other.credit > credit;
    }

    Verdict verdict() {
        return new Verdict(credit, List.of(why), List.of(misconception));
    }
}
