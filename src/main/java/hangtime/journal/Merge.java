package hangtime.journal;

import hangtime.text.Numbers;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Joins work from another computer to the work that is here. The newer of two versions wins, and the older is kept. */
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

    private final Database database;
    private final Portfolio incoming;
    private Profile profile;
    private int added;
    private int keptAsNotes;

    Merge(Database database, Portfolio incoming, Profile into) {
        this.database = database;
        this.incoming = incoming;
        this.profile = into;
    }

    Outcome outcome() {
        return new Outcome(profile, added, keptAsNotes);
    }

    void run() throws SQLException {
        profile = Profiles.ensure(database, profile);
        for (Work theirs : incoming.courses()) {
            Tables tables = new Tables(database, profile.id(), theirs.course());
            Work ours = tables.work();
            attempts(tables, ours, theirs);
            entries(tables, ours, theirs);
            runs(tables, ours, theirs);
            drafts(tables, ours, theirs);
            if (ours.bookmark().isEmpty() && theirs.bookmark().isPresent()) {
                tables.save(theirs.bookmark().get());
            }
        }
        for (Map.Entry<String, String> preference : incoming.preferences().entrySet()) {
            database.update(
                    "INSERT OR IGNORE INTO preference VALUES (?, ?, ?)",
                    profile.id(),
                    preference.getKey(),
                    preference.getValue());
        }
    }

    /** Their order says which is first and what a fresh start cleared, so the two histories are interleaved by time. */
    private void attempts(Tables tables, Work ours, Work theirs) throws SQLException {
        Set<String> known =
                new HashSet<>(ours.attempts().stream().map(Attempt::id).toList());
        Deque<Attempt> fresh = new ArrayDeque<>();
        for (Attempt attempt : theirs.attempts()) {
            String id = freeId("attempt", attempt.id(), tables);
            if (known.add(id)) {
                fresh.add(new Attempt(
                        id, attempt.place(), attempt.seed(), attempt.answer(), attempt.correct(), attempt.made()));
            }
        }
        if (fresh.isEmpty()) {
            return;
        }
        added += fresh.size();
        database.update("DELETE FROM attempt WHERE profile = ? AND course = ?", tables.profile(), tables.course());
        for (Attempt own : ours.attempts()) {
            while (!fresh.isEmpty() && fresh.getFirst().made().isBefore(own.made())) {
                tables.save(fresh.removeFirst());
            }
            tables.save(own);
        }
        for (Attempt later : fresh) {
            tables.save(later);
        }
    }

    private void entries(Tables tables, Work ours, Work theirs) throws SQLException {
        Map<String, Entry> here = new HashMap<>();
        ours.entries().forEach(entry -> here.put(entry.id(), entry));
        for (Entry entry : theirs.entries()) {
            Entry own = here.get(entry.id());
            boolean newer = own == null || entry.updated().isAfter(own.updated());
            if (newer) {
                tables.put(entry);
                here.put(entry.id(), entry);
                added++;
            }
            if (own != null) {
                Entry loser = newer ? own : entry;
                Entry note = loser.asAnotherVersion();
                if (!(newer ? entry : own).text().contains(loser.text()) && here.putIfAbsent(note.id(), note) == null) {
                    tables.put(note);
                    keptAsNotes++;
                }
            }
        }
    }

    /** A run has no time, so the one that is here stays. */
    private void runs(Tables tables, Work ours, Work theirs) throws SQLException {
        Set<String> known = new HashSet<>(ours.runs().stream().map(KeptRun::id).toList());
        for (KeptRun run : theirs.runs()) {
            // The studio's id holds that of its profile.
            String id = freeId("kept_run", run.id().replace(incoming.profile().id(), profile.id()), tables);
            if (known.add(id)) {
                tables.save(new KeptRun(id, run.name(), run.recording(), run.picture()));
                added++;
            }
        }
    }

    private void drafts(Tables tables, Work ours, Work theirs) throws SQLException {
        Map<String, Instant> here = new HashMap<>();
        ours.drafts().forEach(draft -> here.put(draft.id(), draft.updated()));
        for (Draft draft : theirs.drafts()) {
            String id = freeId("draft", draft.id(), tables);
            if (draft.updated().isAfter(here.getOrDefault(id, Instant.MIN))) {
                tables.save(new Draft(id, draft.place(), draft.code(), draft.updated()));
                added++;
            }
        }
    }

    /** These tables' ids are shared by all profiles, and a row that is someone else's must be left alone. */
    private String freeId(String table, String id, Tables owner) throws SQLException {
        boolean taken = !database.query(
                        "SELECT 1 FROM " + table + " WHERE id = ? AND NOT (profile = ? AND course = ?)",
                        row -> true,
                        id,
                        owner.profile(),
                        owner.course())
                .isEmpty();
        return taken ? id + " " + owner.profile() + " " + owner.course() : id;
    }
}
