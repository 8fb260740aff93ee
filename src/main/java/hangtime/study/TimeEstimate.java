package hangtime.study;

import hangtime.course.Block;
import hangtime.course.Lesson;
import hangtime.course.task.Challenge;
import hangtime.course.task.Exercise;
import hangtime.course.task.Hunt;
import hangtime.course.task.JournalPrompt;
import hangtime.course.task.Prediction;
import hangtime.course.task.Quiz;
import hangtime.course.task.Task;

/**
 * How long a lesson takes: its words at a careful pace, and an allowance in minutes for each simulator and for each task
 * that is not optional. The allowances are judgements, and have not been timed with students.
 */
final class TimeEstimate implements Task.Visitor<Integer> {
    private static final double WORDS_A_MINUTE = 180;
    private static final int SIMULATOR = 1;

    private TimeEstimate() {}

    static double minutesFor(Lesson lesson) {
        return lesson.words() / WORDS_A_MINUTE
                + lesson.all(Block.Sim.class).size() * SIMULATOR
                + lesson.tasks().stream().mapToInt(TimeEstimate::minutesFor).sum();
    }

    static int minutesFor(Task task) {
        return task.optional() ? 0 : task.accept(new TimeEstimate());
    }

    /** From ten minutes up it goes in fives, so as not to look exact. */
    static long rounded(double minutes) {
        return minutes < 10 ? Math.max(1, Math.round(minutes)) : 5 * Math.round(minutes / 5);
    }

    @Override
    public Integer quiz(Quiz quiz) {
        return 1;
    }

    @Override
    public Integer prediction(Prediction prediction) {
        return 2;
    }

    @Override
    public Integer challenge(Challenge challenge) {
        return 3;
    }

    @Override
    public Integer hunt(Hunt hunt) {
        return 3;
    }

    @Override
    public Integer exercise(Exercise exercise) {
        return 5;
    }

    @Override
    public Integer prompt(JournalPrompt prompt) {
        return 2;
    }
}
