package hangtime.ui.shell;

import hangtime.course.Course;
import hangtime.io.Threads;
import hangtime.study.LessonMap;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;

/** Maps every lesson of a course on another thread, for reading a lesson to its last block is slow. */
final class LessonMapper {
    private volatile boolean stopped;

    /** Each map goes to {@code mapped} on the JavaFX thread. Whichever lesson is {@code open} jumps the queue. */
    LessonMapper(Course course, Supplier<Course.Listing> open, Consumer<LessonMap> mapped) {
        Set<Course.Listing> unread = new LinkedHashSet<>(course.listings());
        ForkJoinPool.commonPool().execute(() -> {
            while (!stopped && !unread.isEmpty()) {
                Course.Listing wanted = open.get();
                Course.Listing next =
                        unread.contains(wanted) ? wanted : unread.iterator().next();
                unread.remove(next);
                Threads.runOrReport(() -> {
                    LessonMap map = LessonMap.of(course.lesson(next));
                    Platform.runLater(() -> {
                        if (!stopped) {
                            mapped.accept(map);
                        }
                    });
                });
            }
        });
    }

    void stop() {
        stopped = true;
    }
}
