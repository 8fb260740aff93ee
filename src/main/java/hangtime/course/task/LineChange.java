package hangtime.course.task;

import java.util.List;

/** How a few lines of code were changed: the stretch that went, and the one that came in its place. */
public record LineChange(List<String> removed, List<String> added) {
    /** Lines that both versions begin or end with are left out, and so are indents. */
    public static LineChange between(String before, String after) {
        List<String> old = before.lines().toList();
        List<String> now = after.lines().toList();
        while (!old.isEmpty() && !now.isEmpty() && old.get(0).equals(now.get(0))) {
            old = old.subList(1, old.size());
            now = now.subList(1, now.size());
        }
        while (!old.isEmpty() && !now.isEmpty() && old.get(old.size() - 1).equals(now.get(now.size() - 1))) {
            old = old.subList(0, old.size() - 1);
            now = now.subList(0, now.size() - 1);
        }
        return new LineChange(stripped(old), stripped(now));
    }

    private static List<String> stripped(List<String> lines) {
        return lines.stream().map(String::strip).toList();
    }
}
