package hangtime.ui.lesson;

import hangtime.study.CourseProgress;
import hangtime.study.LessonMap;
import hangtime.study.Progress;
import hangtime.ui.widgets.Columns;
import hangtime.ui.widgets.ScreenContext;
import hangtime.ui.widgets.Scripts;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The end of a lesson: what is left to do or a word on finishing, and the way to the neighbouring lessons. */
final class LessonEnd extends VBox {
    private final ScreenContext context;
    private final String lessonId;
    private final VBox card = Styles.classed(Widgets.card(), "ending");
    private final Label wholeCourse = Widgets.label("", "aside");
    private @Nullable Progress shown;

    LessonEnd(ScreenContext context, String lessonId) {
        this.context = context;
        this.lessonId = lessonId;
        Styles.show(card, false);
        getStyleClass().add("stack");
        getChildren().addAll(card, neighbours());
    }

    void show(CourseProgress course) {
        wholeCourse.setText(course.summary());
        course.of(lessonId).filter(now -> !now.equals(shown)).ifPresent(this::show);
    }

    private void show(Progress progress) {
        shown = progress;
        card.getChildren().clear();
        Label heading = Widgets.label(progress.ending(), "ending-title");
        if (progress.isComplete()) {
            card.getChildren().add(Styles.classed(new VBox(landing(), heading, wholeCourse), "finish"));
            if (!progress.left().isEmpty()) {
                card.getChildren().add(Widgets.label("IF YOU WOULD LIKE MORE", "kicker"));
            }
        } else if (progress.total() > 0) {
            card.getChildren().add(heading);
        }
        progress.left().forEach(section -> card.getChildren().add(line(section)));
        Styles.mark(card, "finished", progress.isComplete());
        Styles.show(card, !card.getChildren().isEmpty());
    }

    private Node line(LessonMap.Section section) {
        FlowPane links = Widgets.growing(Widgets.row());
        for (LessonMap.Item item : section.items()) {
            Node link = Widgets.link(item.name(), () -> goTo(item));
            link.setAccessibleText("%s, in %s".formatted(item.name(), section.title()));
            links.getChildren().add(link);
        }
        return Styles.classed(new HBox(Widgets.label(section.title(), "section-name"), links), "left-to-do");
    }

    private void goTo(LessonMap.Item item) {
        context.course().find(lessonId).ifPresent(lesson -> context.navigator().openPlace(lesson, item.place()));
    }

    /** The strobe of a jump that comes down at a flag. */
    private static Node landing() {
        Group strobe = new Group();
        for (int dot = -6; dot <= 6; dot++) {
            strobe.getChildren().add(Styles.classed(new Circle(9 * dot, dot * dot, dot == 6 ? 5 : 2), "dot"));
        }
        return Styles.classed(new HBox(strobe, new FontIcon(Feather.FLAG)), "landing");
    }

    private Node neighbours() {
        Columns both = Styles.classed(new Columns(), "neighbours");
        for (int step : new int[] {-1, 1}) {
            context.course().neighbour(lessonId, step).ifPresent(neighbour -> {
                Button button = Widgets.button(
                        (step < 0 ? "Previous\n" : "Next\n") + neighbour.title(),
                        step < 0 ? Feather.ARROW_LEFT : Feather.ARROW_RIGHT,
                        () -> context.navigator().openLesson(neighbour, ""),
                        step < 0 ? "previous" : "next");
                Scripts.lettered(button, neighbour.title());
                button.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
                both.getChildren().add(new StackPane(button));
            });
        }
        return both;
    }
}
