package hangtime.study;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Predicate;

/** The places that a reader has jumped away from, for Back to return to. */
public final class History<P> extends Presenter {
    static final int LONGEST = 50;

    private final Deque<P> places = new ArrayDeque<>();

    public void leave(P place) {
        if (!place.equals(places.peek())) {
            places.push(place);
        }
        if (places.size() > LONGEST) {
            places.removeLast();
        }
        changed();
    }

    /** Where Back would go. */
    public Optional<P> latest() {
        return Optional.ofNullable(places.peek());
    }

    public Optional<P> back() {
        return backTo(any -> true);
    }

    /** Goes back as far as the latest place of some kind, and forgets those on the way. */
    public Optional<P> backTo(Predicate<P> wanted) {
        P place = places.poll();
        while (place != null && !wanted.test(place)) {
            place = places.poll();
        }
        changed();
        return Optional.ofNullable(place);
    }

    public void clear() {
        places.clear();
        changed();
    }
}
