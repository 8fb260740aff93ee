package hangtime.ui.shell;

import atlantafx.base.controls.CustomTextField;
import hangtime.course.Course;
import hangtime.ui.widgets.Scroller;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ScrollPane;

/** Somewhere that the window has been, with all that Back needs to show it as it was. */
sealed interface Stop {
    String title();

    record InLesson(Course.Listing lesson, double place) implements Stop {
        @Override
        public String title() {
            return lesson.title();
        }
    }

    /** A screen, with what was in its search field and how far it was scrolled. */
    record OnScreen(ScreenRecipe<?> recipe, String searched, double scrolled) implements Stop {
        static OnScreen of(ScreenRecipe<?> recipe, Node root) {
            String searched = root.lookup(".custom-text-field") instanceof CustomTextField field ? field.getText() : "";
            Node page = root.lookup(".page");
            double scrolled = page instanceof Scroller blocks
                    ? blocks.place().get()
                    : page instanceof ScrollPane pane ? pane.getVvalue() : 0;
            return new OnScreen(recipe, searched, scrolled);
        }

        @Override
        public String title() {
            return recipe.title();
        }

        void restoreIn(Node root) {
            if (root.lookup(".custom-text-field") instanceof CustomTextField field) {
                field.setText(searched);
                field.end();
            }
            Node page = root.lookup(".page");
            if (page instanceof Scroller blocks) {
                blocks.goTo(scrolled);
            } else if (page instanceof ScrollPane pane) {
                // A search fills its list a moment after its text is set, and a pane that is laid out later drifts.
                Parent window = pane.getScene().getRoot();
                Platform.runLater(() -> {
                    pane.applyCss();
                    window.layout();
                    pane.setVvalue(scrolled);
                });
            }
        }
    }
}
