package hangtime.course.task;

import static java.util.stream.Collectors.joining;

import hangtime.course.quiz.ChoiceKey;
import hangtime.course.quiz.NumberKey;
import hangtime.course.quiz.Verdict;
import hangtime.draw.Guide;
import hangtime.engine.Numbers;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The way in which a prediction is made. */
public sealed interface Guess permits Guess.Choose, Guess.Amount, Sketch {
    /** Marks a stored answer, or throws a {@link BadInputException} if it is not an answer at all. */
    Verdict mark(String answer);

    default List<String> texts() {
        return List.of();
    }

    /** What happens, for a class that is shown the outcome without having answered one by one. */
    String outcome();

    /** Picking one of several options. */
    record Choose(ChoiceKey key) implements Guess {
        @Override
        public Verdict mark(String answer) {
            Verdict verdict = key.mark(answer);
            return verdict.correct() ? verdict : verdict.adding(outcome());
        }

        @Override
        public List<String> texts() {
            return key.texts();
        }

        @Override
        public String outcome() {
            return "**What happens:** "
                    + key.options().stream()
                            .filter(ChoiceKey.Option::correct)
                            .map(ChoiceKey.Option::text)
                            .collect(joining("; "));
        }
    }

    /** Giving a number, by typing it or by dragging a marker. The key is in the units that the lesson shows. */
    record Amount(NumberKey key, @Nullable Marker marker) implements Guess {
        @Override
        public Verdict mark(String answer) {
            double given = key.read(answer);
            double off = given - key.answer();
            String share =
                    key.answer() == 0 ? "" : " (" + Numbers.rounded(Math.abs(100 * off / key.answer()), 0) + "%)";
            String distance = Numbers.brief(given).equals(Numbers.brief(key.answer()))
                    ? "You said exactly that."
                    : "You said " + amount(given) + ", which is " + amount(Math.abs(off)) + share
                            + (off > 0 ? " too much." : " too little.");
            Verdict verdict = key.mark(answer);
            List<String> feedback = new ArrayList<>(List.of(outcome() + " " + distance));
            key.mistakeFor(given).filter(any -> !verdict.correct()).ifPresent(mistake -> feedback.add(mistake.why()));
            return new Verdict(verdict.correct(), feedback, verdict.misconceptions());
        }

        @Override
        public List<String> texts() {
            return key.texts();
        }

        @Override
        public String outcome() {
            return "The answer is **" + amount(key.answer()) + "**.";
        }

        private String amount(double value) {
            return (Numbers.brief(value) + " " + key.unit()).strip();
        }
    }

    /**
     * A marker in the scene: a line for a peak, or a flag for a range.
     *
     * @param most how far it can be dragged, in px
     */
    record Marker(boolean vertical, double most) {
        /** Makes the camera show everywhere that the marker can go, and not just where the answer is. */
        public Guide room() {
            return new Guide(Guide.Shape.ROOM, vertical ? 0 : most, vertical ? most : 0, "");
        }
    }
}
