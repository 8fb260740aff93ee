package hangtime.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.course.task.Exercise;
import hangtime.lab.Sandpit;

/** Tries programs against one of the course's exercises. */
record Answers(Exercise exercise) {
    static Answers to(String lesson, String exercise) {
        return new Answers(Page.of(lesson).exercise(exercise));
    }

    Answers accept(String code) {
        assertThat(exercise.judge(code, Sandpit.LAB).complaints()).as(code).isEmpty();
        return this;
    }

    /** The solution with one piece changed has to fail, and the explanation that the student sees has to match. */
    Answers refuse(String piece, String changedTo, String explanation) {
        assertThat(exercise.solution()).contains(piece);
        return refuse(exercise.solution().replace(piece, changedTo), explanation);
    }

    Answers refuse(String code, String explanation) {
        assertThat(exercise.judge(code, Sandpit.LAB).complaints())
                .as(code)
                .first()
                .asString()
                .containsPattern(explanation);
        return this;
    }
}
