package hangtime.course;

import hangtime.course.files.Problem;
import hangtime.text.BadInputException;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds front matter that is not read, because it was pasted with a code fence or has the wrong lines of --- above it. */
final class StrayFrontMatter {
    private static final String FENCE = "(?:`{3,}+|~{3,}+)(?:ya?ml|md|markdown)?";

    private static final Pattern HEAD = Pattern.compile(
            "(?:\\s*+(?:---|%1$s)\\h*\\n){0,4}\\s*+(?=id:|title:)(?:[\\w-]+:.*\\n){1,50}+(?:%1$s\\h*\\n)?\\s*+---"
                    .formatted(FENCE));

    private StrayFrontMatter() {}

    static Optional<Problem> in(Course course, Lesson lesson) {
        try {
            String text = course.files().text(lesson.file());
            return HEAD.matcher(text).lookingAt() && !FrontMatter.in(text).lookingAt()
                    ? Optional.of(
                            Problem.warning(
                                    lesson.file(),
                                    1,
                                    "The lesson's id and title are shown as text. They need one line of --- above them and one below, and no code fence."))
                    : Optional.empty();
        } catch (BadInputException reportedWhenRead) {
            return Optional.empty();
        }
    }
}
