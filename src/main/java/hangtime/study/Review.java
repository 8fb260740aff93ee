package hangtime.study;

import hangtime.course.Course;
import hangtime.course.task.Quiz;
import hangtime.journal.Attempt;
import hangtime.journal.AttemptPlace;
import hangtime.journal.Notebook;
import hangtime.journal.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * The quiz questions that a student has missed and not yet made good. Nothing is stored for it but attempts.
 *
 * <p>A wrong answer, in a lesson or a review, makes a question wait. It leaves when the first answer to one showing in
 * a review is right. Any other right answer comes straight after feedback, or on the page that explains it, and so
 * proves little.
 */
public final class Review {

    /**
     * One showing of a question.
     *
     * @param place where its attempts are saved
     * @param seed differs from that of the showing before, which is how attempts tell one showing from the next
     */
    public record Item(Course.Listing lesson, Quiz quiz, AttemptPlace place, long seed) {}

    private record Standing(Attempt latest, boolean waiting) {}

    private Review() {}

    /** The questions that are waiting, least recently answered first. Those no longer in the course are left out. */
    public static List<Item> queue(Course course, Notebook notebook) {
        List<Item> queue = new ArrayList<>();
        Map<Course.Listing, List<Quiz>> questions = new HashMap<>();
        standings(notebook).forEach((place, standing) -> {
            Course.Listing lesson = course.find(place.lesson()).orElse(null);
            if (standing.waiting() && lesson != null) {
                questions.computeIfAbsent(lesson, any -> course.lesson(lesson).tasks(Quiz.class)).stream()
                        .filter(quiz -> quiz.id().equals(place.block()))
                        .forEach(quiz -> queue.add(item(lesson, quiz, standing.latest(), notebook)));
            }
        });
        return queue;
    }

    /** Goes by the order in which attempts were saved, since a computer's clock can be put back. */
    private static Map<Place, Standing> standings(Notebook notebook) {
        Map<Place, Standing> standings = new LinkedHashMap<>();
        for (Attempt attempt : notebook.history()) {
            AttemptPlace place =
                    attempt.place() instanceof AttemptPlace.InReview review ? review.question() : attempt.place();
            if (place instanceof Place question) {
                // Taking it out and putting it back moves it to the end.
                Standing before = standings.remove(question);
                boolean stays = before != null && before.waiting() && !opensShowing(attempt, before.latest());
                standings.put(question, new Standing(attempt, !attempt.correct() || stays));
            }
        }
        return standings;
    }

    private static boolean opensShowing(Attempt attempt, Attempt previous) {
        return attempt.place() instanceof AttemptPlace.InReview
                && !(previous.place().equals(attempt.place()) && previous.seed() == attempt.seed());
    }

    /** The numbers differ from the last ones, and where there are enough draws, from those on the lesson's page too. */
    private static Item item(Course.Listing lesson, Quiz quiz, Attempt latest, Notebook notebook) {
        int draws = quiz.variables().count();
        long onPage = notebook.latestSeed(new Place(lesson.id(), quiz.id()));
        long seed = latest.seed() + 1 + new Random(latest.seed()).nextInt(draws);
        while ((draws > 1 && (seed - latest.seed()) % draws == 0) || (draws > 2 && (seed - onPage) % draws == 0)) {
            seed++;
        }
        return new Item(lesson, quiz, new AttemptPlace.InReview(new Place(lesson.id(), quiz.id())), seed);
    }
}
