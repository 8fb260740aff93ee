package hangtime.journal;

import static java.util.Comparator.comparing;

import hangtime.text.Numbers;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Joins work from elsewhere to the work that is here. The newer of two versions wins, and the older is kept. */
public final class Merge {
    /**
     * How a merge went.
     *
     * @param added the answers, entries, runs and versions of code that were new or newer
     * @param keptAsNotes the entries that were written differently in the two places
     */
    public record Outcome(Profile profile, int added, int keptAsNotes) {
        public String describe() {
            if (added + keptAsNotes == 0) {
                return profile.name() + " already has everything in this file.";
            }
            return "Added " + Numbers.counted(added, "piece") + " of work for " + profile.name() + "."
                    + (keptAsNotes == 0
                            ? ""
                            : " Where an entry differed, the newer text stands and the older is kept as a note ("
                                    + keptAsNotes + ").");
        }
    }

    private final Work joined;
    private int added;
    private int keptAsNotes;

    public Merge(Work ours, Work theirs) {
        joined = new Work(
                ours.course(),
                history(ours.history(), theirs.history()),
                entries(ours.entries(), theirs.entries()),
                runs(ours.runs(), theirs.runs()),
                drafts(ours.drafts(), theirs.drafts()),
                ours.bookmark().or(theirs::bookmark));
    }

    public Work joined() {
        return joined;
    }

    /** How it went, counted on from the merges of the same student's other courses. */
    public Outcome after(Outcome others) {
        return new Outcome(others.profile, others.added + added, others.keptAsNotes + keptAsNotes);
    }

    /** Their order says which is first and what a fresh start cleared, so the two histories are interleaved by time. */
    private List<Event> history(List<Event> ours, List<Event> theirs) {
        Set<String> known = new HashSet<>(ours.stream().map(Event::id).toList());
        Deque<Event> fresh = new ArrayDeque<>(
                theirs.stream().filter(event -> known.add(event.id())).toList());
        added += fresh.size();
        List<Event> all = new ArrayList<>();
        for (Event own : ours) {
            while (!fresh.isEmpty() && fresh.getFirst().made().isBefore(own.made())) {
                all.add(fresh.removeFirst());
            }
            all.add(own);
        }
        all.addAll(fresh);
        return all;
    }

    private List<Entry> entries(List<Entry> ours, List<Entry> theirs) {
        Map<String, Entry> all = byId(ours, Entry::id);
        for (Entry entry : theirs) {
            Entry own = all.get(entry.id());
            boolean newer = own == null || entry.updated().isAfter(own.updated());
            if (newer) {
                all.put(entry.id(), entry);
                added++;
            }
            if (own != null) {
                Entry loser = newer ? own : entry;
                Entry note = loser.asAnotherVersion();
                if (!(newer ? entry : own).text().contains(loser.text()) && all.putIfAbsent(note.id(), note) == null) {
                    keptAsNotes++;
                }
            }
        }
        return all.values().stream().sorted(comparing(Entry::created)).toList();
    }

    /** A run has no time, so the one that is here stays. */
    private List<KeptRun> runs(List<KeptRun> ours, List<KeptRun> theirs) {
        Map<String, KeptRun> all = byId(ours, KeptRun::id);
        theirs.forEach(run -> all.putIfAbsent(run.id(), run));
        added += all.size() - ours.size();
        return List.copyOf(all.values());
    }

    private List<Draft> drafts(List<Draft> ours, List<Draft> theirs) {
        Map<String, Draft> all = byId(ours, Draft::id);
        for (Draft draft : theirs) {
            Draft own = all.get(draft.id());
            if (own == null || draft.updated().isAfter(own.updated())) {
                all.put(draft.id(), draft);
                added++;
            }
        }
        return all.values().stream().sorted(comparing(Draft::updated)).toList();
    }

    private static <T> Map<String, T> byId(List<T> pieces, Function<T, String> id) {
        Map<String, T> found = new LinkedHashMap<>();
        pieces.forEach(piece -> found.put(id.apply(piece), piece));
        return found;
    }
}
