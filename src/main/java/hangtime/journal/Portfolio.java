package hangtime.journal;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Everything that one student has done, in every course, and their preferences. */
public record Portfolio(Profile profile, List<Work> courses, Map<String, String> preferences) {
    public Optional<Work> in(String course) {
        return courses.stream().filter(work -> work.course().equals(course)).findFirst();
    }
}
