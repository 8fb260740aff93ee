package hangtime.study;

import hangtime.course.quiz.ChoiceKey;
import hangtime.course.quiz.MatchKey;
import hangtime.journal.Attempt;
import hangtime.text.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An answer as it is being given, in its stored form, and what has been said about it. */
public final class AnswerPresenter extends Presenter {
    /** How an answer, or a part of one, is shown to have gone. */
    public enum Mark {
        NONE,
        RIGHT,
        WRONG
    }

    private String text = "";
    private String problem = "";
    private @Nullable Feedback feedback;
    private String lastMarked = "";
    private boolean locked;

    public String text() {
        return text;
    }

    /** Why what was submitted is not an answer at all, or empty. That costs no attempt. */
    public String problem() {
        return problem;
    }

    public Optional<Feedback> feedback() {
        return Optional.ofNullable(feedback);
    }

    public boolean isLocked() {
        return locked;
    }

    /** Takes a changed answer, and withdraws what was said about the one before. */
    public void enter(String answer) {
        if (!locked && !answer.equals(text)) {
            replace(answer);
        }
    }

    public Mark mark() {
        if (feedback == null) {
            return Mark.NONE;
        }
        return feedback.tone() == Feedback.Tone.GOOD ? Mark.RIGHT : Mark.WRONG;
    }

    /** Options that were not chosen give nothing away, and nor do those that earn part of the mark. */
    public Mark markOf(ChoiceKey key, ChoiceKey.Option option) {
        if (feedback == null || !key.chosenIn(text).contains(option)) {
            return Mark.NONE;
        }
        return option.outcome().credit() <= 0 ? Mark.WRONG : mark() == Mark.RIGHT ? Mark.RIGHT : Mark.NONE;
    }

    /** A pair keeps its mark while the others are changed. */
    public Mark markOf(MatchKey key, MatchKey.Pair pair) {
        String marked = key.matchesIn(lastMarked).get(pair.id());
        if (marked == null || !marked.equals(key.matchesIn(text).get(pair.id()))) {
            return Mark.NONE;
        }
        return marked.equals(pair.match()) ? Mark.RIGHT : Mark.WRONG;
    }

    void replace(String answer) {
        text = answer;
        problem = "";
        feedback = null;
        changed();
    }

    /** Hands the answer to something that may refuse it, and says whether it was taken. */
    boolean submit(Consumer<String> taker) {
        try {
            taker.accept(text);
            return true;
        } catch (BadInputException notAnAnswer) {
            problem = notAnAnswer.reason();
            changed();
            return false;
        }
    }

    void show(String answer, Feedback said) {
        text = answer;
        lastMarked = answer;
        problem = "";
        feedback = said;
        changed();
    }

    /** In place of a stored answer that no longer fits, says what was asked and answered, and then any Markdown. */
    void showOutdated(Attempt attempt, String more) {
        List<String> paragraphs = new ArrayList<>();
        attempt.seen().ifPresent(seen -> {
            paragraphs.add("**You were asked:** %s".formatted(seen.ask()));
            paragraphs.add("**You answered:** %s".formatted(seen.answer()));
            paragraphs.add("That was %s, and it still counts.".formatted(Grade.word(seen.credit())));
        });
        if (!more.isEmpty()) {
            paragraphs.add(more);
        }
        String heading = attempt.seen().isPresent()
                ? "This has changed since you answered it"
                : "This may have changed since you answered it";
        show(text, new Feedback(Feedback.Tone.NEUTRAL, heading, paragraphs));
    }

    /** The answer while nothing has been said about it, and otherwise empty. */
    String unchecked() {
        return locked || feedback != null ? "" : text;
    }

    void lock() {
        locked = true;
        changed();
    }
}
