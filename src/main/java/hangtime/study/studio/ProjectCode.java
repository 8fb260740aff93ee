package hangtime.study.studio;

import static java.util.stream.Collectors.joining;

import hangtime.course.Course;
import hangtime.course.code.Given;
import hangtime.course.task.Exercise;
import hangtime.engine.Settings;
import hangtime.game.Game;
import hangtime.journal.Draft;
import hangtime.journal.Drafts;
import hangtime.journal.Place;
import hangtime.sims.jumper.JumperSpec;
import hangtime.text.Numbers;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The student's own code from a lesson's project, for a game to start from. */
public record ProjectCode(String lessonTitle, Exercise step, String code) {
    /** The furthest step that has code of theirs, in the project that they worked on last. */
    public static Optional<ProjectCode> latest(Course course, Drafts drafts) {
        return drafts.present().stream()
                .sorted(Comparator.comparing(Draft::updated).reversed())
                .flatMap(draft -> course.find(draft.place().lesson()).stream()
                        .flatMap(lesson -> stepsOfTheProject(
                                        course.lesson(lesson).tasks(Exercise.class),
                                        draft.place().block())
                                .flatMap(step -> drafts.code(new Place(lesson.id(), step.id())).stream()
                                        .map(code -> new ProjectCode(lesson.title(), step, code)))))
                .findFirst();
    }

    /** A game with this code, and with the constants that the lesson gave it, so that it plays as it did there. */
    Game putInto(Game game) {
        Settings lesson = step.sim().settings();
        Settings design = game.design();
        for (Given given : step.given()) {
            if (isSlider(given)) {
                design = JumperSpec.keepDesignWhole(
                        design.with(given.quantity(), given.valueIn(lesson)), given.quantity());
            }
        }
        String declared = step.given().stream()
                .filter(given -> !isSlider(given))
                .map(given ->
                        "static final %s = %s;\n".formatted(given.declaration(), Numbers.exact(given.valueIn(lesson))))
                .collect(joining());
        return game.withDesign(design).withCode(declared.isEmpty() ? code : declared + "\n" + code);
    }

    private static boolean isSlider(Given given) {
        return JumperSpec.SPEC.parameters().contains(given.quantity());
    }

    /** Last step first. There are none if the exercise is no part of a project. */
    private static Stream<Exercise> stepsOfTheProject(List<Exercise> exercises, String id) {
        return exercises.stream()
                .filter(last -> !last.project().isEmpty())
                .map(last -> backFrom(last, exercises).toList())
                .filter(steps -> steps.stream().anyMatch(step -> step.id().equals(id)))
                .flatMap(List::stream);
    }

    private static Stream<Exercise> backFrom(Exercise step, List<Exercise> exercises) {
        return Stream.concat(
                Stream.of(step),
                exercises.stream()
                        .filter(earlier -> earlier.id().equals(step.continues()))
                        .flatMap(earlier -> backFrom(earlier, exercises)));
    }
}
