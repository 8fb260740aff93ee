package hangtime.course.task;

import hangtime.text.BadInputException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A task's name in its course, written as {@code lesson-id/block-id}. */
public record TaskName(String lesson, String block) {
    /** A file's name, or a link to one, is the likeliest slip. */
    private static final Pattern WRITTEN =
            Pattern.compile("(?!.*\\.md\\h*[/#])([^/,\\v]+)/(?![^,]*+,.*/)([^#\\v]\\V*)");

    static TaskName parse(String text) {
        Matcher parts = WRITTEN.matcher(text);
        if (!parts.matches()) {
            throw new BadInputException(
                    "\"was\" needs the id of the task's old lesson, a slash and its own old id, as in \"was: gravity/first-drop\". Put several in square brackets.");
        }
        return new TaskName(parts.group(1).strip(), parts.group(2).strip());
    }

    @Override
    public String toString() {
        return lesson + "/" + block;
    }
}
