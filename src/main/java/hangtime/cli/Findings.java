package hangtime.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import hangtime.course.files.Problem;
import java.io.IOException;
import java.util.List;

/** What {@code check} has to say about a course or a map: what it is, in a few words and in JSON, and its problems. */
record Findings(String summary, Subject subject, List<Problem> problems) {
    interface Subject {
        void writeTo(JsonGenerator json) throws IOException;
    }
}
