package hangtime.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.course.Course;
import hangtime.course.Lesson;
import hangtime.course.quiz.ChoiceKey;
import hangtime.course.quiz.Key;
import hangtime.course.task.Challenge;
import hangtime.course.task.Exercise;
import hangtime.course.task.Goals;
import hangtime.course.task.Hunt;
import hangtime.course.task.JournalPrompt;
import hangtime.course.task.Prediction;
import hangtime.course.task.Puzzle;
import hangtime.course.task.Quiz;
import hangtime.course.task.Task;
import hangtime.journal.Place;
import hangtime.study.RightAnswer;
import hangtime.study.SimCardPresenter;
import hangtime.ui.lesson.LessonPage;
import hangtime.ui.sim.SimView;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Labeled;
import javafx.scene.control.Slider;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.text.Text;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;

/** Does every task of the course on a school laptop, with every hint open, and looks at the screen after each step. */
class TaskLayoutTest extends WindowTest implements Task.Visitor<Void> {
    private static final double LEAST_SCENE = 200;
    private static final double LEAST_EDITOR = 130;

    private final List<String> faults = new ArrayList<>();
    private Place place;
    private Node view;

    @Test
    void everyTaskAndItsFeedbackFitTheScreen() {
        openBuiltIn();
        interact(() -> {
            stage.setWidth(1366);
            // What is left of 768 px under a title bar and over a task bar.
            stage.setHeight(700);
            // Painting would take half of the time, and nothing here looks at pixels.
            stage.getScene().getRoot().setOpacity(0);
        });
        for (Course.Listing listing : course.listings()) {
            Lesson lesson = course.lesson(listing);
            click("#outline-" + listing.id());
            for (Task task : lesson.tasks()) {
                place = new Place(lesson.id(), task.id());
                interact(() -> page().goTo(LessonPage.placeOf(lesson, task.id())));
                await(() -> page().lookup("#" + task.id()) != null);
                view = page().lookup("#" + task.id());
                look("as it opens");
                task.accept(this);
            }
        }
        assertThat(faults).isEmpty();
    }

    @Override
    public Void quiz(Quiz quiz) {
        openHints();
        Key key = quiz.pose(notebook.latestSeed(place)).key();
        if (key instanceof ChoiceKey choices) {
            List<ChoiceKey.Option> options = choices.options();
            choose(longestWrong(choices));
            answer("Check", "a wrong answer");
            if (choices.several()) {
                choose(longestWrong(choices));
            }
            IntStream.range(0, options.size())
                    .filter(i -> options.get(i).correct())
                    .forEach(this::choose);
        } else {
            type("12345");
            answer("Check", "a wrong answer");
            type(RightAnswer.to(key));
        }
        answer("Check", "the right answer");
        assertThat(textOf(view)).as("%s", place).contains("Retake");
        return null;
    }

    @Override
    public Void prediction(Prediction prediction) {
        Key key = prediction.arranged(notebook.seed(place)).guess().asKey().orElse(null);
        if (key instanceof ChoiceKey choices) {
            choose(longestWrong(choices));
        } else if (view.lookup(".sketch") != null) {
            interact(() -> IntStream.range(0, 80)
                    .forEach(press -> view.lookup(".sketch")
                            .fireEvent(new KeyEvent(
                                    KeyEvent.KEY_PRESSED,
                                    "",
                                    "",
                                    press % 2 == 0 ? KeyCode.UP : KeyCode.RIGHT,
                                    false,
                                    false,
                                    false,
                                    false))));
        } else if (view.lookup(".answer") != null) {
            type("1");
        } else {
            interact(((Slider) view.lookup(".brief .slider"))::increment);
        }
        fire("Lock it in");
        interact(() -> IntStream.range(0, (int) (20 * (prediction.sim().secondsWorthWatching() + 1)))
                .forEach(frame -> sim().advance(50_000_000)));
        lookAtFeedback("the run");
        return null;
    }

    @Override
    public Void challenge(Challenge challenge) {
        openHints();
        Puzzle puzzle = challenge.pose(notebook.seed(place));
        String solution = puzzle.solution().get();
        if (puzzle.aim() instanceof Goals<?> goals) {
            answer("Check my settings", "the first settings");
            interact(() -> sim().act(experiment -> experiment.change(goals.assignments(solution))));
            answer("Check my settings", "the solution");
        } else {
            type("12345");
            answer("Check", "a wrong answer");
            type(solution);
            answer("Check", "the solution");
        }
        assertThat(textOf(view)).as("%s", place).contains("Challenge met");
        return null;
    }

    @Override
    public Void hunt(Hunt hunt) {
        openHints();
        for (int fix = 0; fix < hunt.fixes().size(); fix++) {
            choose(fix);
            answer("Run this fix", "fix " + (fix + 1));
        }
        return null;
    }

    @Override
    public Void exercise(Exercise exercise) {
        openHints();
        CodeArea editor = (CodeArea) view.lookup(".code-area");
        String printing = editor.getText().replaceFirst("double dt\\) \\{", "$0\n    System.out.println(body.y);");
        interact(() -> editor.replaceText(printing));
        fire("Run");
        await(() -> view.lookup(".console").isVisible());
        look("Run");
        inTheLab("Check", ".check-list", "failed checks");

        interact(() -> editor.replaceText(printing + " oops"));
        inTheLab("Run", ".troubles", "code that does not compile");
        interact(() -> editor.replaceText(exercise.solution()));
        inTheLab("Check", ".check-list", "the solution");
        assertThat(textOf(view)).as("%s", place).contains("Every check passes");
        return null;
    }

    @Override
    public Void prompt(JournalPrompt prompt) {
        if (!prompt.example().isEmpty()) {
            interact(() -> ((TextInputControl) view.lookup(".text-area")).setText("My answer."));
            fire("Compare with an example");
            look("its example");
        }
        return null;
    }

    private static int longestWrong(ChoiceKey key) {
        return key.options()
                .indexOf(key.options().stream()
                        .filter(option -> !option.correct())
                        .max(Comparator.comparing(option -> option.why().length()))
                        .orElse(key.options().get(0)));
    }

    private SimCardPresenter<?> sim() {
        return ((SimView<?>) view.lookup(".sim-card")).presenter();
    }

    private void choose(int option) {
        Node row = from(view).lookup(".choice").nth(option).query();
        interact(((ButtonBase) ((Parent) row).getChildrenUnmodifiable().get(0))::fire);
    }

    private void type(String text) {
        interact(() -> ((TextInputControl) view.lookup(".answer")).setText(text));
    }

    private void openHints() {
        while (!buttons("Hint|Another hint").isEmpty()) {
            fire("Hint|Another hint");
        }
        look("its hints");
    }

    private List<ButtonBase> buttons(String text) {
        return view.lookupAll(".button").stream()
                .map(ButtonBase.class::cast)
                .filter(button -> button.isVisible() && button.getText().matches(text))
                .toList();
    }

    private void fire(String text) {
        assertThat(buttons(text)).as("%s in %s", text, place).isNotEmpty();
        interact(buttons(text).get(0)::fire);
    }

    private void answer(String button, String step) {
        fire(button);
        lookAtFeedback(step);
    }

    private void inTheLab(String button, String result, String step) {
        fire(button);
        await(() -> !textOf(view).matches("(?s).*(Compiling|Checking)….*") && view.lookup(result) != null);
        look(step);
    }

    private void lookAtFeedback(String step) {
        look(step);
        assertThat(textOf(view.lookup(".feedback")))
                .as("%s after %s", place, step)
                .isNotBlank();
    }

    private void look(String step) {
        play(1.0 / 60);
        interact(() -> inspect(view, onScreen(page()), "%s, %s".formatted(place, step)));
    }

    /** Finds whatever lies outside the room that it has, is cut short or is squeezed. */
    private void inspect(Node node, Bounds room, String when) {
        Bounds bounds = onScreen(node);
        if (!node.isVisible() || !node.isManaged() || bounds.getHeight() == 0) {
            return;
        }
        double over = Math.max(
                Math.max(bounds.getMaxY() - room.getMaxY(), room.getMinY() - bounds.getMinY()),
                bounds.getMaxX() - room.getMaxX());
        boolean editor = node.getStyleClass().contains("code-editor");
        double least = editor ? LEAST_EDITOR : node.getStyleClass().contains("scene") ? LEAST_SCENE : 0;
        if (over > 1 || bounds.getHeight() < least) {
            faults.add("%s: %s is %.0f px high, and %.0f px over"
                    .formatted(when, node.getStyleClass(), bounds.getHeight(), over));
        } else if (node instanceof Labeled label) {
            if (label.lookup(".text") instanceof Text shown && shown.getText().endsWith("...")) {
                faults.add("%s: “%s” is cut short".formatted(when, label.getText()));
            }
        } else if (node instanceof Parent parent && !editor && !(node instanceof TextInputControl)) {
            // A slider's thumb and a line of text reach a little beyond their parents, but nothing leaves its card.
            Bounds within = node.getStyleClass().stream().anyMatch(name -> name.endsWith("card")) ? bounds : room;
            parent.getChildrenUnmodifiable().forEach(child -> inspect(child, within, when));
        }
    }

    private static Bounds onScreen(Node node) {
        return node.localToScene(node.getLayoutBounds());
    }
}
