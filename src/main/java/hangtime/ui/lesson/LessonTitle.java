package hangtime.ui.lesson;

import hangtime.course.Course;
import hangtime.course.Lesson;
import hangtime.study.CourseProgress;
import hangtime.text.Direction;
import hangtime.ui.prose.Prose;
import hangtime.ui.widgets.Widgets;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** A lesson's title, over a line that says which lesson it is and how long it takes. */
final class LessonTitle extends VBox {
    private final String lessonId;
    private final String position;
    private final Label byline;

    LessonTitle(Course course, Lesson lesson) {
        lessonId = lesson.id();
        int number = course.find(lessonId).map(course.listings()::indexOf).orElse(0) + 1;
        position = "Lesson %d of %d".formatted(number, course.listings().size());
        byline = Widgets.plain(position, "aside");
        VBox heading = new VBox(Widgets.label(lesson.title(), "lesson-title"), byline);
        heading.setAlignment(Direction.of(lesson.title()) == Direction.RIGHT_TO_LEFT ? Pos.TOP_RIGHT : Pos.TOP_LEFT);
        getStyleClass().add("stack");
        getChildren().add(heading);
        course.problems().forEach(problem -> getChildren().add(Prose.errorCard(problem, "")));
    }

    void show(CourseProgress progress) {
        progress.of(lessonId).ifPresent(known -> byline.setText("%s  ·  %s".formatted(position, known.time())));
    }
}
