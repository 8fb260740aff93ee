package hangtime.course.code;

import java.util.List;

/** Hears from a student's program as it plays, on the thread that is stepping it. */
public interface RunWatcher {
    void printed(String text, boolean fromTheStart);

    void stopped(List<Trouble> troubles);
}
