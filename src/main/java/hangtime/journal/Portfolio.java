package hangtime.journal;

import hangtime.course.Course;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Everything that one student has done, in every course, and their preferences. */
public record Portfolio(Profile profile, List<Work> courses, Map<String, String> preferences) {
    /** The preference that holds the name last typed for a hand-in or a copy. */
    public static final String SIGNATURE = "hand-in-name";

    /** The preference in which the studio kept its map's path before it had games. It stays out of hand-in files. */
    public static final String FORMER_MAP = "studio-map";

    /** The profile's name or, if it was never given one, the name that its student signs with. */
    public String knownAs() {
        String signature = preferences.getOrDefault(SIGNATURE, "");
        return profile.name().equals(Profile.FIRST_NAME) && !signature.isBlank() ? signature : profile.name();
    }

    public Optional<Work> in(String course) {
        return courses.stream().filter(work -> work.course().equals(course)).findFirst();
    }

    /** The same, with the work in one course where that course's tasks are today. */
    public Portfolio following(Course course) {
        List<Work> moved = courses.stream()
                .map(work ->
                        work.course().equals(course.id()) ? Moves.in(course).applyTo(work) : work)
                .toList();
        return new Portfolio(profile, moved, preferences);
    }

    /** These courses, with whatever else the same student has saved in them. */
    public Portfolio with(Portfolio saved) {
        List<Work> joined = courses.stream()
                .map(work -> saved.in(work.course())
                        .map(more -> new Merge(work, more).joined())
                        .orElse(work))
                .toList();
        return new Portfolio(profile, joined, preferences);
    }
}
