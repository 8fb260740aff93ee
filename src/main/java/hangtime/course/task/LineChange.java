package hangtime.course.task;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.util.List;

/** How a few lines of code were changed: those that went, and those that came. */
public record LineChange(List<String> removed, List<String> added) {
    /** Lines that both versions have are left out, and so are indents. */
    public static LineChange between(String before, String after) {
        List<AbstractDelta<String>> deltas =
                DiffUtils.diff(before.lines().toList(), after.lines().toList()).getDeltas();
        return new LineChange(
                deltas.stream()
                        .flatMap(delta -> delta.getSource().getLines().stream())
                        .map(String::strip)
                        .toList(),
                deltas.stream()
                        .flatMap(delta -> delta.getTarget().getLines().stream())
                        .map(String::strip)
                        .toList());
    }
}
