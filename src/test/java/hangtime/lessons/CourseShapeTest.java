package hangtime.lessons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.course.Block;
import hangtime.course.Check;
import hangtime.course.Course;
import hangtime.course.Span;
import hangtime.course.quiz.ChoiceKey;
import hangtime.course.quiz.Key;
import hangtime.course.quiz.NumberKey;
import hangtime.course.quiz.Question;
import hangtime.course.task.Challenge;
import hangtime.course.task.Goal;
import hangtime.course.task.Goals;
import hangtime.course.task.Guess;
import hangtime.course.task.JournalPrompt;
import hangtime.course.task.Prediction;
import hangtime.course.task.Puzzle;
import hangtime.course.task.Quiz;
import hangtime.course.task.Sketch;
import hangtime.engine.Parameter;
import hangtime.engine.Quantity;
import hangtime.io.course.DesktopFiles;
import hangtime.io.course.DesktopMedia;
import hangtime.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The shape that every built-in lesson shares. */
class CourseShapeTest {
    /** The project ends in a level to play and the hunt in a bug to fix, and neither is built round predictions. */
    private static final Set<String> WORKSHOPS = Set.of("moon-jumper", "bug-hunt");

    static Stream<Page> pages() {
        return Page.COURSE.listings().stream().map(listing -> Page.of(listing.id()));
    }

    @Test
    void thePackedCourseHasItsLessonsInOrderAndNoProblems() {
        Course course = Course.read(DesktopFiles.builtIn());
        assertThat(course.id()).isEqualTo("hangtime");
        assertThat(course.listings())
                .extracting(Course.Listing::id)
                .containsExactly(
                        "gravity",
                        "terminal-velocity",
                        "jump-design",
                        "short-hops",
                        "landing",
                        "fixed-step",
                        "forgiving-jumps",
                        "hold-to-rise",
                        "running",
                        "collisions",
                        "moon-jumper",
                        "bug-hunt",
                        "air-moves",
                        "bounce-and-friction",
                        "orbits");
        assertThat(pages().mapToInt(page -> page.quizzes().size()).sum()).isGreaterThanOrEqualTo(75);
        assertThat(Check.problems(course, new DesktopMedia())).isEmpty();
    }

    @Test
    void everyKnownMisconceptionIsTaggedAndNoOther() {
        Set<String> tags = pages().flatMap(page -> Pattern.compile("misconception: (.*)")
                        .matcher(page.source())
                        .results())
                .map(tag -> tag.group(1))
                .collect(Collectors.toSet());
        assertThat(tags)
                .containsExactlyInAnyOrder(
                        "heavier-falls-faster",
                        "constant-fall-speed",
                        "gravity-grows",
                        "gravity-starts-late",
                        "no-acceleration-at-top",
                        "up-is-positive",
                        "drag-is-a-cap",
                        "mass-never-matters",
                        "frame-is-time");
    }

    @ParameterizedTest
    @MethodSource("pages")
    void theOpeningIsShortEnoughToShowASimulatorOnTheFirstScreen(Page page) {
        List<Block> blocks = page.lesson().blocks();
        assertThat(text(blocks.get(0)).split(" ", -1)).hasSizeLessThanOrEqualTo(45);
        assertThat(blocks.get(1).children())
                .hasSize(3)
                .allMatch(goal -> text(goal).length() < 65);
        assertThat(blocks.get(2)).isInstanceOf(Block.Sim.class);
        assertThat(page.source().substring(0, page.source().indexOf("```sim"))).doesNotContain("$");
    }

    @ParameterizedTest
    @MethodSource("pages")
    void aLessonHasItsClosingSectionsAndEnoughOfEach(Page page) {
        assertThat(page.lesson().words()).isBetween(800, 1350);
        assertThat(page.lesson().all(Block.Heading.class).stream().map(heading -> Span.textOf(heading.spans())))
                .endsWith(
                        "Challenge", "Summary", "Common questions", "Quick quiz", "Learning journal", "Going further");
        assertThat(page.lesson().all(Block.Fold.class)).hasSizeGreaterThanOrEqualTo(3);
        assertThat(page.lesson().tasks(JournalPrompt.class)).hasSize(2);
        assertThat(page.lesson().all(Block.Figure.class))
                .noneMatch(figure -> figure.description().isBlank());
    }

    @ParameterizedTest
    @MethodSource("pages")
    void theQuickQuizMixesItsKindsAndGivesHints(Page page) {
        assertThat(page.quizzes())
                .hasSizeGreaterThanOrEqualTo(5)
                .noneMatch(quiz -> quiz.pose(0).hints().isEmpty())
                .anyMatch(quiz -> quiz.pose(0).key() instanceof ChoiceKey key && key.several())
                .anyMatch(quiz -> quiz.pose(0).key() instanceof ChoiceKey key && !key.several())
                .anyMatch(quiz -> quiz.pose(0).key() instanceof NumberKey
                        && quiz.variables().count() > 1);
    }

    @ParameterizedTest
    @MethodSource("pages")
    void aLessonAsksForPredictionsAndOnlyItsFirstCardPlaysUnasked(Page page) {
        assertThat(page.predictions())
                .hasSizeGreaterThanOrEqualTo(WORKSHOPS.contains(page.lesson().id()) ? 0 : 3)
                .noneMatch(prediction -> prediction.why().isEmpty());
        assertThat(page.cards()).noneMatch(card -> card.id().isEmpty());
        assertThat(page.cards().stream().skip(1)).noneMatch(card -> card.autoplay());
    }

    @Test
    void theCourseUsesEveryKindOfPrediction() {
        assertThat(pages().flatMap(page -> page.predictions().stream()).map(Prediction::guess))
                .anyMatch(Guess.Choose.class::isInstance)
                .anyMatch(Sketch.class::isInstance)
                .anyMatch(guess -> guess instanceof Guess.Amount amount && amount.marker() == null)
                .anyMatch(guess -> guess instanceof Guess.Amount amount && amount.marker() != null);
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyChallengeVariesGivesAdviceAndCanBeSolvedOnTheSlidersNotches(Page page) {
        assertThat(page.challenges())
                .hasSizeGreaterThanOrEqualTo(WORKSHOPS.contains(page.lesson().id()) ? 0 : 1);
        for (Challenge challenge : page.challenges()) {
            assertThat(challenge.variables().count()).isGreaterThan(1);
            for (long seed = 0; seed < challenge.variables().count(); seed++) {
                Puzzle puzzle = challenge.pose(seed);
                assertThat(puzzle.hints()).hasSizeGreaterThanOrEqualTo(2);
                if (puzzle.aim() instanceof Goals<?> goals) {
                    for (Goal<?> goal : goals.goals()) {
                        assertThat(goal.tooLow().isEmpty()).isEqualTo(Double.isInfinite(goal.atLeast()));
                        assertThat(goal.tooHigh().isEmpty()).isEqualTo(Double.isInfinite(goal.atMost()));
                    }
                    for (Parameter<?> control : puzzle.sim().controls()) {
                        Quantity slider = (Quantity) control;
                        double value = LessonFacts.solved(puzzle).settings().get(slider);
                        assertThat(slider.slider().contains(value))
                                .as(puzzle.ask())
                                .isTrue();
                        assertThat(slider.snap(value)).as(puzzle.ask()).isCloseTo(value, within(1e-9));
                    }
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void eachExpectedMistakeInAPredictionGetsItsOwnExplanation(Page page) {
        for (Prediction prediction : page.predictions()) {
            if (prediction.guess() instanceof Guess.Amount amount) {
                for (NumberKey.Mistake mistake : amount.key().mistakes()) {
                    assertThat(prediction
                                    .mark(Numbers.fixed(mistake.answer(), 6))
                                    .feedback())
                            .contains(mistake.why());
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void choicesAreExplainedAndGiveNothingAwayByLengthOrPlace(Page page) {
        List<Integer> places = new ArrayList<>();
        List<Key> keys = new ArrayList<>();
        page.quizzes().forEach(quiz -> keys.add(quiz.pose(0).key()));
        for (Prediction prediction : page.predictions()) {
            if (prediction.guess() instanceof Guess.Choose choose) {
                keys.add(choose.key());
            }
        }
        for (Key any : keys) {
            if (any instanceof ChoiceKey key) {
                assertThat(key.options())
                        .allMatch(
                                option -> !option.why().isEmpty() && option.id().matches("[a-z-]+"));
                if (!key.several()) {
                    ChoiceKey.Option right = key.options().stream()
                            .filter(ChoiceKey.Option::correct)
                            .findFirst()
                            .orElseThrow();
                    places.add(key.options().indexOf(right));
                    assertThat(key.options())
                            .as(right.text())
                            .anyMatch(option -> !option.correct()
                                    && option.text().length() >= right.text().length());
                }
            }
        }
        assertThat(places).contains(0, 1, 2);
    }

    @ParameterizedTest
    @MethodSource("pages")
    void inEveryDrawEachExpectedMistakeGetsItsOwnExplanation(Page page) {
        for (Quiz quiz : page.quizzes()) {
            for (long seed = 0; seed < quiz.variables().count(); seed++) {
                Question question = quiz.pose(seed);
                if (question.key() instanceof NumberKey key) {
                    assertThat(key.mistakes()).isNotEmpty();
                    for (NumberKey.Mistake mistake : key.mistakes()) {
                        assertThat(key.mark(Numbers.fixed(mistake.answer(), 6)).feedback())
                                .as(question.ask())
                                .containsExactly(mistake.why());
                    }
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void inEveryDrawTheWorkingArrivesAtTheAnswer(Page page) {
        for (Quiz quiz : page.quizzes()) {
            for (long seed = 0; seed < quiz.variables().count(); seed++) {
                Question question = quiz.pose(seed);
                if (question.key() instanceof NumberKey key) {
                    assertThat(question.why()).contains(Numbers.brief(key.answer()) + " " + key.unit());
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void theJavaComesFromProgramsAndFitsTheColumn(Page page) {
        List<Block.Code> code = page.lesson().all(Block.Code.class);
        // In a project, the student writes all of the Java.
        if (page.exercises().stream().allMatch(exercise -> exercise.project().isEmpty())) {
            assertThat(code).anyMatch(excerpt -> excerpt.file().endsWith(".java"));
        }
        assertThat(code.stream().flatMap(excerpt -> excerpt.text().lines())).allMatch(line -> line.length() < 66);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gravity", "terminal-velocity", "jump-design", "short-hops", "landing"})
    void eachCoreLessonHasAnExercise(String lesson) {
        assertThat(Page.of(lesson).exercises()).isNotEmpty();
    }

    private static String text(Block paragraph) {
        return Span.textOf(((Block.Paragraph) paragraph).spans());
    }
}
