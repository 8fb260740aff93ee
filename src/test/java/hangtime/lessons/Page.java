package hangtime.lessons;

import hangtime.course.Block;
import hangtime.course.Course;
import hangtime.course.Lesson;
import hangtime.course.files.CourseFiles;
import hangtime.course.quiz.Quiz;
import hangtime.course.sim.Shortcut;
import hangtime.course.sim.SimCard;
import hangtime.engine.Lane;
import hangtime.engine.Script;
import hangtime.engine.Settings;
import java.nio.file.Path;
import java.util.List;

/** A built-in lesson, whose own simulator cards can be run as a student would run them. */
record Page(Lesson lesson) {
    static final Course COURSE = Course.read(CourseFiles.at(Path.of("lessons")));

    static Page of(String lessonId) {
        return new Page(COURSE.lesson(COURSE.find(lessonId).orElseThrow()));
    }

    String source() {
        return COURSE.files().text(lesson.file());
    }

    List<Quiz> quizzes() {
        return lesson.all(Block.QuizTask.class).stream()
                .map(Block.QuizTask::quiz)
                .toList();
    }

    Quiz quiz(String id) {
        return quizzes().stream()
                .filter(quiz -> quiz.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    List<SimCard<?>> cards() {
        return lesson.all(Block.Sim.class).stream()
                .<SimCard<?>>map(Block.Sim::card)
                .toList();
    }

    Card card(String id) {
        SimCard<?> card = cards().stream()
                .filter(each -> each.id().equals(id))
                .findFirst()
                .orElseThrow();
        return new Card(card, card.settings(), card.input());
    }

    @Override
    public String toString() {
        return lesson.id();
    }

    /** A card after some of its buttons and sliders have been used. */
    record Card(SimCard<?> card, Settings settings, Script input) {
        Card press(String label) {
            Shortcut button = card.buttons().stream()
                    .filter(each -> each.label().equals(label))
                    .findFirst()
                    .orElseThrow();
            return new Card(card, card.spec().apply(settings, button.assignments()), button.input());
        }

        Card set(String... changes) {
            return new Card(card, Trial.apply(card.spec(), settings, changes), input);
        }

        Card play(String script) {
            return new Card(card, settings, Script.parse(script, card.spec().controls()));
        }

        Trial run() {
            return run("");
        }

        Trial run(String laneLabel) {
            Lane lane = card.lanes().stream()
                    .filter(each -> each.label().equals(laneLabel))
                    .findFirst()
                    .orElseThrow();
            return Trial.of(card.spec(), card.spec().apply(settings, lane.assignments()), input);
        }
    }
}
