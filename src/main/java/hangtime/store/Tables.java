package hangtime.store;

import static java.util.function.Predicate.not;

import hangtime.journal.Bookmark;
import hangtime.journal.Draft;
import hangtime.journal.EarlierText;
import hangtime.journal.Entry;
import hangtime.journal.EntryHistory;
import hangtime.journal.Event;
import hangtime.journal.KeptRun;
import hangtime.journal.Place;
import hangtime.journal.Unchecked;
import hangtime.journal.Work;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** The SQL for one profile's work in one course. */
record Tables(Database database, String profile, String course) {
    /** Whether the file has this version of a draft, or a later one. */
    private boolean isUpTo(Draft draft) throws SQLException {
        return !database.query(
                        "SELECT 1 FROM draft WHERE profile = ? AND course = ? AND id = ? AND updated >= ?",
                        row -> true,
                        profile,
                        course,
                        draft.id(),
                        draft.updated())
                .isEmpty();
    }

    /** Another window's later text stands. That window may never have seen this one, so it is kept as an earlier text. */
    void putBack(Entry entry, Set<Version> seen) throws SQLException {
        List<String> sameOrLater = database.query(
                "SELECT text FROM entry WHERE profile = ? AND course = ? AND id = ? AND updated >= ?",
                row -> row.getString(1),
                profile,
                course,
                entry.id(),
                entry.updated());
        if (sameOrLater.isEmpty()) {
            save(entry, seen);
        } else if (!sameOrLater.get(0).contains(entry.text())) {
            save(new EarlierText(entry.id(), entry.text(), entry.updated()));
        }
    }

    void putBack(Draft draft) throws SQLException {
        if (!isUpTo(draft)) {
            save(draft);
        }
    }

    void putBack(KeptRun run) throws SQLException {
        if (database.query("SELECT 1 FROM kept_run WHERE id = ?", row -> true, run.id())
                .isEmpty()) {
            save(run);
        }
    }

    Work work() throws SQLException {
        return new Work(
                course,
                history(),
                entries(),
                keptRuns(),
                drafts(),
                bookmark().stream().findFirst());
    }

    /** Writes what a merge has changed. */
    void replace(Work before, Work after) throws SQLException {
        // The rows keep the order of attempts and of entries, which a clock cannot be trusted with.
        if (!after.history().equals(before.history())) {
            database.update("DELETE FROM attempt WHERE profile = ? AND course = ?", profile, course);
            for (Event event : after.history()) {
                save(event);
            }
        }
        if (!after.entries().equals(before.entries())) {
            database.update("DELETE FROM entry WHERE profile = ? AND course = ?", profile, course);
            for (Entry entry : after.entries()) {
                put(entry);
            }
        }
        for (KeptRun run : changed(before.runs(), after.runs())) {
            save(run);
        }
        for (Draft draft : changed(before.drafts(), after.drafts())) {
            save(draft);
        }
        if (after.bookmark().isPresent()) {
            save(after.bookmark().get());
        }
    }

    private static <T> List<T> changed(List<T> before, List<T> after) {
        return after.stream().filter(not(new HashSet<>(before)::contains)).toList();
    }

    /** This id, unless it is taken by another profile or course. */
    String freeId(String table, String id) throws SQLException {
        String others = "SELECT 1 FROM " + table + " WHERE id = ? AND NOT (profile = ? AND course = ?)";
        return database.query(others, row -> true, id, profile, course).isEmpty()
                ? id
                : id + " " + profile + " " + course;
    }

    List<Entry> entries() throws SQLException {
        return database.query(
                "SELECT id, lesson, block, prompt, text, created, updated FROM entry"
                        + " WHERE profile = ? AND course = ? ORDER BY rowid",
                row -> new Entry(
                        row.getString(1), place(row), row.getString(4), row.getString(5), time(row, 6), time(row, 7)),
                profile,
                course);
    }

    /**
     * Saves an entry. If what it replaces is a version that this window has never seen, another window wrote that, and
     * it is kept as a note.
     */
    void save(Entry entry, Set<Version> seen) throws SQLException {
        String key = " FROM entry WHERE profile = ? AND course = ? AND id = ?";
        for (Version stored : database.query(
                "SELECT updated, text" + key,
                row -> Version.of(time(row, 1), row.getString(2)),
                profile,
                course,
                entry.id())) {
            if (!seen.contains(stored)) {
                database.update(
                        "INSERT INTO entry SELECT ?, profile, course, lesson, '', trim(prompt || ' (another version)'),"
                                + " text, created, updated" + key + " AND text <> '' AND instr(?, text) = 0",
                        UUID.randomUUID().toString(),
                        profile,
                        course,
                        entry.id(),
                        entry.text());
            }
        }
        put(entry);
    }

    /** Saves an entry over whatever is there. */
    void put(Entry entry) throws SQLException {
        database.update(
                "INSERT INTO entry VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE"
                        + " SET prompt = excluded.prompt, text = excluded.text, updated = excluded.updated",
                entry.id(),
                profile,
                course,
                entry.place().lesson(),
                entry.place().block(),
                entry.prompt(),
                entry.text(),
                entry.created(),
                entry.updated());
    }

    List<EarlierText> earlierTexts() throws SQLException {
        return database.query(
                "SELECT entry, text, written FROM earlier_text WHERE profile = ? AND course = ? ORDER BY written, rowid",
                row -> new EarlierText(row.getString(1), row.getString(2), time(row, 3)),
                profile,
                course);
    }

    /** Adds an earlier text unless it is there, and lets the oldest go once the entry has too many. */
    void save(EarlierText earlier) throws SQLException {
        String ofEntry = " FROM earlier_text WHERE profile = ?1 AND course = ?2 AND entry = ?3";
        database.update(
                "INSERT INTO earlier_text SELECT ?1, ?2, ?3, ?4, ?5 WHERE NOT EXISTS (SELECT 1" + ofEntry
                        + " AND text = ?4 AND written = ?5)",
                profile,
                course,
                earlier.entry(),
                earlier.text(),
                earlier.written());
        database.update(
                "DELETE FROM earlier_text WHERE rowid IN (SELECT rowid" + ofEntry
                        + " ORDER BY written DESC, rowid DESC LIMIT -1 OFFSET ?4)",
                profile,
                course,
                earlier.entry(),
                EntryHistory.MOST);
    }

    List<Event> history() throws SQLException {
        return database.query(
                "SELECT id, lesson, block, seed, answer, correct, made, " + SeenColumns.NAMES + " FROM attempt"
                        + " WHERE profile = ? AND course = ? ORDER BY rowid",
                row -> new AttemptRow(
                                row.getString(1),
                                place(row),
                                row.getLong(4),
                                row.getString(5),
                                row.getBoolean(6),
                                time(row, 7),
                                SeenColumns.read(row))
                        .event(),
                profile,
                course);
    }

    void save(Event event) throws SQLException {
        AttemptRow attempt = AttemptRow.of(event);
        int added = database.update(
                "INSERT OR IGNORE INTO attempt (id, profile, course, lesson, block, seed, answer, correct, made)"
                        + " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                attempt.id(),
                profile,
                course,
                attempt.place().lesson(),
                attempt.place().block(),
                attempt.seed(),
                attempt.answer(),
                attempt.correct(),
                attempt.made());
        if (added > 0 && attempt.seen().isPresent()) {
            SeenColumns.write(database, attempt.id(), attempt.seen().get());
        }
    }

    List<Unchecked> uncheckedAnswers() throws SQLException {
        return database.query(
                "SELECT lesson, block, seed, numbers, answer FROM unchecked_answer WHERE profile = ? AND course = ?",
                row -> new Unchecked(AttemptRow.decode(place(row)), row.getLong(3), row.getString(4), row.getString(5)),
                profile,
                course);
    }

    void save(Unchecked answer) throws SQLException {
        Place place = AttemptRow.encode(answer.place());
        if (answer.answer().isEmpty()) {
            database.update(
                    "DELETE FROM unchecked_answer WHERE profile = ? AND course = ? AND lesson = ? AND block = ?",
                    profile,
                    course,
                    place.lesson(),
                    place.block());
        } else {
            database.update(
                    "INSERT OR REPLACE INTO unchecked_answer VALUES (?, ?, ?, ?, ?, ?, ?)",
                    profile,
                    course,
                    place.lesson(),
                    place.block(),
                    answer.seed(),
                    answer.numbers(),
                    answer.answer());
        }
    }

    List<KeptRun> keptRuns() throws SQLException {
        return database.query(
                "SELECT id, name, recording, picture FROM kept_run WHERE profile = ? AND course = ? ORDER BY rowid",
                row -> new KeptRun(row.getString(1), row.getString(2), row.getString(3), row.getString(4)),
                profile,
                course);
    }

    void save(KeptRun run) throws SQLException {
        database.update(
                "INSERT INTO kept_run VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE"
                        + " SET name = excluded.name, recording = excluded.recording, picture = excluded.picture",
                run.id(),
                profile,
                course,
                run.name(),
                run.recording(),
                run.picture());
    }

    List<Draft> drafts() throws SQLException {
        return database.query(
                "SELECT id, lesson, block, code, updated FROM draft WHERE profile = ? AND course = ? ORDER BY updated, rowid",
                row -> new Draft(row.getString(1), place(row), row.getString(4), time(row, 5)),
                profile,
                course);
    }

    void save(Draft draft) throws SQLException {
        database.update(
                "INSERT INTO draft VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE"
                        + " SET code = excluded.code, updated = excluded.updated",
                draft.id(),
                profile,
                course,
                draft.place().lesson(),
                draft.place().block(),
                draft.code(),
                draft.updated());
    }

    /** If another computer has gone on editing that version, it stays. */
    void deleteDraft(String id, Instant updated) throws SQLException {
        database.update(
                "DELETE FROM draft WHERE profile = ? AND course = ? AND id = ? AND updated <= ?",
                profile,
                course,
                id,
                updated);
    }

    void markLatest() throws SQLException {
        database.update("UPDATE profile SET used = (SELECT max(used) + 1 FROM profile) WHERE id = ?", profile);
    }

    List<Bookmark> bookmark() throws SQLException {
        return database.query(
                "SELECT lesson, blocks_above FROM bookmark WHERE profile = ? AND course = ?",
                row -> new Bookmark(row.getString(1), row.getDouble(2)),
                profile,
                course);
    }

    void save(Bookmark bookmark) throws SQLException {
        database.update(
                "INSERT OR REPLACE INTO bookmark VALUES (?, ?, ?, ?)",
                profile,
                course,
                bookmark.lesson(),
                bookmark.offset());
    }

    List<Map.Entry<String, String>> preferences() throws SQLException {
        return database.query(
                "SELECT name, value FROM preference WHERE profile = ?",
                row -> Map.entry(row.getString(1), row.getString(2)),
                profile);
    }

    void savePreference(String name, String value) throws SQLException {
        database.update("INSERT OR REPLACE INTO preference VALUES (?, ?, ?)", profile, name, value);
    }

    private static Place place(ResultSet row) throws SQLException {
        return new Place(row.getString("lesson"), row.getString("block"));
    }

    private static Instant time(ResultSet row, int column) throws SQLException {
        return Instant.ofEpochMilli(row.getLong(column));
    }
}
