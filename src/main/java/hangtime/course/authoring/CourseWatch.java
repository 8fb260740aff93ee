package hangtime.course.authoring;

import hangtime.course.Course;
import hangtime.course.files.CourseFiles;
import hangtime.course.files.Stamp;
import java.util.Map;
import java.util.Optional;

/**
 * Notices that a course was saved, by looking again at the files that it has read. A {@code WatchService} would hear
 * nothing from a network share, and would also report every swap file and backup.
 */
public final class CourseWatch {
    /** A file that is missing or empty is probably being saved, so it gets this many looks to come back. */
    private static final int PATIENCE = 4;

    private CourseFiles files;
    private Map<String, Stamp> lastSeen = Map.of();
    private int steadyLooks;

    public CourseWatch(CourseFiles files) {
        this.files = files;
    }

    /** The course read again, once its files have changed and then stayed the same from one look to the next. */
    public Optional<Course> look() {
        Map<String, Stamp> changes = files.changes();
        steadyLooks = changes.equals(lastSeen) ? steadyLooks + 1 : 0;
        lastSeen = changes;
        int needed = changes.values().stream().anyMatch(Stamp::vacant) ? PATIENCE : 1;
        if (changes.isEmpty() || steadyLooks < needed) {
            return Optional.empty();
        }
        files = files.afresh();
        lastSeen = Map.of();
        Course course = Course.read(files);
        course.listings().forEach(course::lesson);
        return Optional.of(course);
    }
}
