package hangtime.journal;

import static java.util.stream.Collectors.toSet;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Makes the dates of texts and code fit to be compared. A new version is always dated after the one that it was made
 * from, so a wrong clock can only matter between versions that were written apart.
 */
final class Dates {
    private Dates() {}

    /** The clock's time, unless that would not be after the last version's. */
    static Instant after(Instant last, Instant now) {
        return now.isAfter(last) ? now : last.plusMillis(1);
    }

    /** The same code, with each exercise's versions dated in the order that they are listed. */
    static List<Draft> inOrder(List<Draft> drafts) {
        Map<Place, Instant> latest = new HashMap<>();
        List<Draft> dated = new ArrayList<>();
        for (Draft draft : drafts) {
            dated.add(draft.dated(latest.merge(draft.place(), draft.updated(), Dates::after)));
        }
        return dated;
    }

    /**
     * A file in hand-in format 1 may have dated its texts by the clock alone. That clock was slow if the file holds all
     * of the other's tries and goes on with some that are dated earlier. A text or program whose date is nearer to those
     * than to the other's tries was then written on it, and is the later version.
     */
    static Work corrected(Work work, Work other) {
        List<Instant> slow = slowTimes(work, other);
        List<Instant> usual = other.history().stream().map(Event::made).toList();
        Predicate<Instant> isSlow = date -> !slow.isEmpty() && gap(date, slow) < gap(date, usual);
        Map<String, Entry> otherEntries = Timeline.byId(other.entries(), Entry::id);
        List<Entry> entries = new ArrayList<>();
        for (Entry entry : work.entries()) {
            Entry rival = otherEntries.getOrDefault(entry.id(), entry);
            boolean late = isSlow.test(entry.updated())
                    && rival.updated().isAfter(entry.updated())
                    && !rival.text().contains(entry.text());
            entries.add(late ? entry.dated(after(rival.updated(), entry.updated())) : entry);
        }
        List<Draft> drafts = new ArrayList<>();
        for (Draft draft : work.drafts()) {
            drafts.add(isSlow.test(draft.updated()) ? afterRival(draft, work, other) : draft);
        }
        return new Work(work.course(), work.history(), entries, work.runs(), inOrder(drafts), work.bookmark());
    }

    /** Work that already holds the other's latest code has it in its right place. */
    private static Draft afterRival(Draft draft, Work work, Work other) {
        return versionsOf(draft, other)
                .reduce((earlier, later) -> later)
                .filter(rival -> versionsOf(draft, work)
                        .noneMatch(own -> own.code().equals(rival.code())
                                || (own.id().equals(rival.id()) && own.updated().isAfter(rival.updated()))))
                .map(rival -> draft.dated(after(rival.updated(), draft.updated())))
                .orElse(draft);
    }

    private static Stream<Draft> versionsOf(Draft draft, Work work) {
        return inOrder(work.drafts()).stream().filter(any -> any.place().equals(draft.place()));
    }

    private static List<Instant> slowTimes(Work work, Work other) {
        Set<String> ours = idsIn(work);
        Set<String> theirs = idsIn(other);
        boolean isOld =
                work.attempts().stream().allMatch(attempt -> attempt.seen().isEmpty());
        if (!isOld || theirs.isEmpty() || !ours.containsAll(theirs)) {
            return List.of();
        }
        Event last = other.history().get(other.history().size() - 1);
        return work.history().stream()
                .dropWhile(event -> !work.firstId(event.id()).equals(other.firstId(last.id())))
                .map(Event::made)
                .filter(last.made()::isAfter)
                .toList();
    }

    private static Set<String> idsIn(Work work) {
        return work.history().stream().map(event -> work.firstId(event.id())).collect(toSet());
    }

    /** The milliseconds from a date to the nearest of some times. */
    private static long gap(Instant date, List<Instant> times) {
        return times.stream()
                .mapToLong(time -> Duration.between(time, date).abs().toMillis())
                .min()
                .orElse(Long.MAX_VALUE);
    }
}
