package hangtime.journal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The answers that a student has begun, at most one for each task. */
public final class UncheckedAnswers {
    private final Saver saver;
    private final Map<AttemptPlace, Unchecked> begun = new HashMap<>();

    UncheckedAnswers(Saver saver) {
        this.saver = saver;
    }

    public Optional<Unchecked> at(AttemptPlace place) {
        return Optional.ofNullable(begun.get(place));
    }

    public void keep(Unchecked answer) {
        if (answer.answer().isEmpty()) {
            clear(answer.place());
        } else if (!answer.equals(begun.put(answer.place(), answer))) {
            saver.save(answer);
        }
    }

    /** Takes one that is already saved. */
    public void remember(Unchecked answer) {
        begun.put(answer.place(), answer);
    }

    void clear(AttemptPlace place) {
        if (begun.remove(place) != null) {
            saver.save(new Unchecked(place, 0, "", ""));
        }
    }

    void startAgain(String lesson) {
        for (AttemptPlace any : List.copyOf(begun.keySet())) {
            AttemptPlace asked = any instanceof AttemptPlace.InReview review ? review.question() : any;
            if (asked instanceof Place place && place.lesson().equals(lesson)) {
                clear(any);
            }
        }
    }
}
