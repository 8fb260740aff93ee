package hangtime.cli;

import hangtime.course.files.Problem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What {@code check} has to say about a course or a map: what it is, in a few words and as a field of JSON, and its problems.
 *
 * @param remark sentences that end the summary's line, or nothing
 */
record Findings(
        String summary,
        String remark,
        String field,
        @Nullable Object subject,
        List<Problem> problems) {}
