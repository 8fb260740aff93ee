package hangtime.study;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import hangtime.course.Course;
import hangtime.course.Query;
import hangtime.journal.Attempt;
import hangtime.journal.Draft;
import hangtime.journal.Notebook;
import hangtime.journal.Place;
import hangtime.text.Numbers;
import hangtime.text.PlainText;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What a student did in a block that is no longer in the course. An attempt that does not hold what was seen
 * has no wording, and its answer is as it was stored.
 *
 * @param lesson the lesson's title, or its id if it has gone too
 * @param outcome how it was marked at the time
 */
public record Leftover(
        String lesson, String block, String ask, String outcome, String work, boolean isCode, Instant made) {
    public static List<Leftover> of(Course course, Notebook notebook) {
        Map<Place, Leftover> found = new LinkedHashMap<>();
        notebook.history().stream()
                .filter(attempt -> attempt.place() instanceof Place)
                .collect(groupingBy(attempt -> (Place) attempt.place(), LinkedHashMap::new, toList()))
                .forEach((place, attempts) -> {
                    Attempt last = attempts.get(attempts.size() - 1);
                    String outcome = (last.correct() ? "Right" : "Not right") + " after "
                            + Numbers.counted(attempts.size(), "attempt");
                    String lesson = title(course, place);
                    String ask = last.seen()
                            .map(seen -> PlainText.wordsOf(seen.ask()))
                            .orElse("");
                    String answer = last.seen()
                            .map(seen -> PlainText.wordsOf(seen.answer()))
                            .orElse(last.answer());
                    found.put(place, new Leftover(lesson, place.block(), ask, outcome, answer, false, last.made()));
                });
        for (Draft draft : notebook.drafts().present()) {
            Place place = draft.place();
            String lesson = title(course, place);
            found.put(place, new Leftover(lesson, place.block(), "", "Your code", draft.code(), true, draft.updated()));
        }
        found.keySet().removeIf(place -> isIn(course, place));
        return List.copyOf(found.values());
    }

    private static boolean isIn(Course course, Place place) {
        return course.find(place.lesson()).stream()
                .flatMap(listing -> course.lesson(listing).tasks().stream())
                .anyMatch(task -> task.id().equals(place.block()));
    }

    private static String title(Course course, Place place) {
        return course.find(place.lesson()).map(Course.Listing::title).orElse(place.lesson());
    }

    public boolean matches(Query query) {
        return query.matches(lesson + "\n" + block + "\n" + ask + "\n" + work);
    }
}
