package hangtime.study;

import hangtime.course.quiz.Verdict;
import java.util.List;

/** How an answer went. The paragraphs are Markdown. */
public record Feedback(Tone tone, String heading, List<String> paragraphs) {
    /** A wrong prediction is neutral, as is an answer that is partly right: neither is a failure. */
    public enum Tone {
        GOOD,
        BAD,
        NEUTRAL
    }

    static Feedback on(Verdict verdict, String ifRight, String ifWrong) {
        return verdict.correct()
                ? new Feedback(Tone.GOOD, ifRight, verdict.feedback())
                : new Feedback(Tone.BAD, ifWrong, verdict.feedback());
    }
}
