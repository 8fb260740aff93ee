package hangtime.ui.shell;

import hangtime.course.Course;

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
    record OnScreen(Screen.Recipe recipe, String searched, double scrolled) implements Stop {
        @Override
        public String title() {
            return recipe.title();
        }
    }
}
