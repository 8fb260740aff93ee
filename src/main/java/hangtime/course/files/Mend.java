package hangtime.course.files;

import java.util.ArrayList;
import java.util.List;

/** Lines to write in place of {@code replaced} lines of a file, from {@code line} on. */
public record Mend(int line, int replaced, List<String> lines) {
    public static Mend of(int line, String mended) {
        return new Mend(line, 1, List.of(mended));
    }

    /** The stretch in which two versions differ, of a text that begins at {@code firstLine}. */
    static Mend between(List<String> before, List<String> after, int firstLine) {
        int shorter = Math.min(before.size(), after.size());
        int head = 0;
        while (head < shorter && before.get(head).equals(after.get(head))) {
            head++;
        }
        int tail = 0;
        while (head + tail < shorter
                && before.get(before.size() - 1 - tail).equals(after.get(after.size() - 1 - tail))) {
            tail++;
        }
        return new Mend(
                firstLine + head, before.size() - head - tail, List.copyOf(after.subList(head, after.size() - tail)));
    }

    /** A text that begins at {@code firstLine}, mended. */
    public List<String> appliedTo(List<String> text, int firstLine) {
        List<String> mended = new ArrayList<>(text.subList(0, line - firstLine));
        mended.addAll(lines);
        mended.addAll(text.subList(line - firstLine + replaced, text.size()));
        return mended;
    }

    /** The sentence that leads up to the lines. */
    public String caption() {
        return switch (replaced) {
            case 0 -> "Add this after line " + (line - 1) + ":";
            case 1 -> "Write line " + line + " like this:";
            default -> "Write lines " + line + " to " + (line + replaced - 1) + " like this:";
        };
    }

    public String text() {
        return String.join("\n", lines);
    }
}
