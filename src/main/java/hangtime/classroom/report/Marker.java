package hangtime.classroom.report;

import hangtime.course.Block;
import hangtime.course.quiz.Verdict;
import hangtime.journal.Attempt;
import hangtime.journal.Place;
import hangtime.text.BadInputException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Marks stored answers again, from the course. What a file says about being right is never used. */
final class Marker {
    /** An answer and its mark. Its seed says which numbers the student was given. */
    record Marked(Attempt attempt, Verdict verdict) {}

    private record Asked(Place place, long draw, String answer) {}

    /** A class gives the same few answers, and a challenge or a hunt has to be simulated. */
    private final Map<Asked, Optional<Verdict>> known = new HashMap<>();

    /** Whether a task counts towards a mark. A prediction is a guess, and code is never run. */
    static boolean counts(Block.Task task) {
        return task instanceof Block.QuizTask || task instanceof Block.ChallengeTask || task instanceof Block.HuntTask;
    }

    /** Nothing, if the answer does not fit the task as it now stands, or the task is not one that can be marked. */
    Optional<Marked> mark(Block.Task task, Attempt attempt) {
        return known.computeIfAbsent(
                        new Asked(attempt.place(), draw(task, attempt.seed()), attempt.answer()),
                        asked -> verdict(task, asked))
                .map(verdict -> new Marked(attempt, verdict));
    }

    private static long draw(Block.Task task, long seed) {
        int draws = 1;
        if (task instanceof Block.QuizTask quiz) {
            draws = quiz.quiz().variables().count();
        } else if (task instanceof Block.ChallengeTask challenge) {
            draws = challenge.challenge().variables().count();
        }
        return draws == Integer.MAX_VALUE ? seed : Math.floorMod(seed, draws);
    }

    private static Optional<Verdict> verdict(Block.Task task, Asked asked) {
        try {
            if (task instanceof Block.QuizTask quiz) {
                return Optional.of(quiz.quiz().pose(asked.draw()).mark(asked.answer()));
            } else if (task instanceof Block.ChallengeTask challenge) {
                return Optional.of(challenge.challenge().pose(asked.draw()).mark(asked.answer()));
            } else if (task instanceof Block.HuntTask hunt) {
                return Optional.of(hunt.hunt().mark(asked.answer()));
            } else if (task instanceof Block.PredictTask predict) {
                return Optional.of(predict.prediction().mark(asked.answer()));
            }
            return Optional.empty();
        } catch (BadInputException noLongerFits) {
            return Optional.empty();
        }
    }
}
