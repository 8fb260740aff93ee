package hangtime.ui.shell;

import hangtime.course.Course;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.ScreenContext;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.scene.Node;

/**
 * How to make something that stands in for the lesson. Back makes it afresh, so it never shows stale work.
 *
 * @param start runs once it is in the window
 * @param followsEdit whether it is made again for a new version of the course
 */
record ScreenRecipe<S>(
        String title,
        BiFunction<ScreenContext, Lifetime, S> make,
        Function<S, Node> root,
        Consumer<S> start,
        Predicate<Course> followsEdit) {

    ScreenRecipe(String title, BiFunction<ScreenContext, Lifetime, S> make, Function<S, Node> root, Consumer<S> start) {
        this(title, make, root, start, course -> false);
    }
}
