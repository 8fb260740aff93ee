package hangtime.studio.search;

import hangtime.engine.Settings;
import hangtime.sims.jumper.JumperSpec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Looks for the smallest changes that open a way to a goal which the search could not reach. */
final class TweakSearch {
    private static final int KEPT = 2;

    private final Settings settings;
    private final BooleanSupplier cancelled;

    TweakSearch(Settings settings, BooleanSupplier cancelled) {
        this.settings = settings;
        this.cancelled = cancelled;
    }

    /** The smallest comes first. Each better list is reported as it is found. */
    List<Suggestion> run(Consumer<List<Suggestion>> progress) {
        List<Suggestion> best = List.of();
        for (Tweak tweak : Tweak.values()) {
            int most = tweak.mostNotches(settings);
            // Once there are enough, only a change that is smaller than the last of them is worth a search.
            int limit = best.size() < KEPT
                    ? most
                    : (int) Math.ceil(best.get(KEPT - 1).size() * most - 1e-6) - 1;
            List<Suggestion> all = new ArrayList<>(best);
            smallest(tweak, limit).ifPresent(all::add);
            if (all.size() > best.size()) {
                best = all.stream()
                        .sorted(Comparator.comparingDouble(Suggestion::size))
                        .limit(KEPT)
                        .toList();
                progress.accept(best);
            }
        }
        return best;
    }

    /** If the largest change works, this halves its way down to one that works where a notch less does not. */
    private Optional<Suggestion> smallest(Tweak tweak, int limit) {
        Optional<Suggestion> found = limit > 0 ? attempt(tweak, limit) : Optional.empty();
        int fails = 0;
        int works = limit;
        while (found.isPresent() && works - fails > 1) {
            int middle = (fails + works) / 2;
            Optional<Suggestion> smaller = attempt(tweak, middle);
            if (smaller.isPresent()) {
                found = smaller;
                works = middle;
            } else {
                fails = middle;
            }
        }
        return found;
    }

    private Optional<Suggestion> attempt(Tweak tweak, int notches) {
        if (cancelled.getAsBoolean()) {
            return Optional.empty();
        }
        Settings changed = JumperSpec.SPEC.apply(settings, List.of(tweak.change(settings, notches)));
        return new RouteSearch(changed)
                .toGoal(cancelled)
                .map(route -> new Suggestion(
                        tweak.words(settings, notches),
                        tweak.change(settings, notches),
                        (double) notches / tweak.mostNotches(settings),
                        route));
    }
}
