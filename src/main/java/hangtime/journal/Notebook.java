package hangtime.journal;

import static java.util.stream.Collectors.toSet;

import hangtime.course.sim.Replay;
import hangtime.text.BadInputException;
import java.time.Clock;
import java.time.Instant;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One student's work in one course. It is all held in memory, where it stays if saving fails, and each change is also
 * queued for the file. Use it from one thread.
 */
public final class Notebook {
    private final String course;
    private final Saver saver;
    private final Drafts drafts;
    private final EntryHistory entryHistory;
    private final KeptRuns runs;
    private final UncheckedAnswers unchecked;
    private final Attempts attempts = new Attempts();
    private final Games games;
    private final Clock clock;

    /** Unknown when the file could not be read, or nobody has said who they are. */
    private final @Nullable Profile owner;

    private final Entries entries;

    private final Map<String, String> preferences = new HashMap<>();

    private @Nullable Bookmark bookmark;
    private Moves moves = Moves.NONE;
    private boolean hasNewWork;
    private final boolean shared;

    private Runnable listener = () -> {};
    private Runnable documentListener = () -> {};

    /** Begins from work that is already saved, and tells the saver of each change. */
    public Notebook(
            @Nullable Profile owner, Work saved, List<EarlierText> earlier, Opening opening, Saver saver, Clock clock) {
        this.owner = owner;
        this.saver = saver;
        this.clock = clock;
        course = saved.course();
        drafts = new Drafts(saver, clock, () -> hasNewWork = true);
        games = new Games(saver, clock, () -> hasNewWork = true);
        entries = new Entries(saver);
        entryHistory = new EntryHistory(saver, entries::beforeMoving);
        unchecked = new UncheckedAnswers(saver);
        runs = new KeptRuns(saver, ownerId(), course, this::workChanged);

        saved.entries().forEach(entries::remember);
        earlier.forEach(entryHistory::remember);
        saved.history().forEach(attempts::add);
        saved.runs().forEach(runs::remember);
        for (Draft draft : saved.drafts()) {
            if (draft.place().isGame()) {
                games.remember(draft);
            } else {
                drafts.remember(draft);
            }
        }
        bookmark = saved.bookmark().orElse(null);
        preferences.putAll(opening.preferences());
        shared = opening.shared();
    }

    /** An empty notebook that is never saved, for presenting. */
    public static Notebook scratch(Clock clock) {
        return new Notebook(
                new Profile("", Profile.FIRST_NAME, false), Work.none(""), List.of(), Opening.FIRST, Saver.NONE, clock);
    }

    /** From now on, shows the work where this course's tasks are. Nothing that is saved changes. */
    public void follow(Moves course) {
        moves = course;
        attempts.follow(moves);
        drafts.follow(moves);
        unchecked.follow(moves);
        entries.follow(moves);
    }

    public Optional<Profile> owner() {
        return Optional.ofNullable(owner);
    }

    public boolean belongsTo(Profile someone) {
        return owner != null && someone.id().equals(owner.id());
    }

    /** This course's work as it is saved, from memory. If the file could not be read, it has an id of its own. */
    public Portfolio portfolio() {
        List<Draft> versions = Stream.concat(drafts.asSaved().stream(), games.asSaved().stream())
                .toList();
        Work work = new Work(course, attempts.asSaved(), entries.asSaved(), runs.all(), versions, bookmark());
        return new Portfolio(
                owner != null ? owner : new Profile(UUID.randomUUID().toString(), Profile.FIRST_NAME, false),
                List.of(work),
                Map.copyOf(preferences));
    }

    public Drafts drafts() {
        return drafts;
    }

    public UncheckedAnswers unchecked() {
        return unchecked;
    }

    public Games games() {
        return games;
    }

    public KeptRuns runs() {
        return runs;
    }

    public EntryHistory entryHistory() {
        return entryHistory;
    }

    /** Tells one listener when an entry or an attempt changes, but not of code and games, which change with every key. */
    public void onChange(Runnable changed) {
        listener = changed;
    }

    /** Tells one listener when a document is kept. */
    public void onDocument(Runnable kept) {
        documentListener = kept;
    }

    /** Whether the student has written or answered anything since the notebook was opened. */
    public boolean hasNewWork() {
        return hasNewWork;
    }

    /**
     * A number that stays the same for this student and this task, from which its numbers are drawn. A task that has
     * moved keeps that of the place where they worked on it, or else of its first.
     */
    public long seed(Place place) {
        List<Long> own = moves.placesOf(place).stream().map(this::seedAt).toList();
        return Stream.concat(
                        unchecked.at(place).stream().map(Unchecked::seed),
                        attempts(place).stream().map(Attempt::seed))
                .filter(own::contains)
                .reduce((earlier, later) -> later)
                .orElse(own.get(0));
    }

    private long seedAt(Place place) {
        return Integer.toUnsignedLong((ownerId() + "/" + place.lesson() + "/" + place.block()).hashCode());
    }

    /** The seed that a task has on its lesson's page: that of its latest attempt, or else its own. */
    public long latestSeed(Place place) {
        List<Attempt> made = attempts(place);
        return made.isEmpty() ? seed(place) : made.get(made.size() - 1).seed();
    }

    /** Every entry that has anything in it, oldest first. */
    public List<Entry> entries() {
        return entries.all().stream().filter(this::hasAnything).toList();
    }

    /** Entries that have been emptied, and whose text is nowhere else. */
    public List<Entry> deletedEntries() {
        Set<String> present = entries.all().stream().map(Entry::text).collect(toSet());
        return entries.all().stream()
                .filter(entry -> !hasAnything(entry)
                        && entryHistory.of(entry).stream().anyMatch(earlier -> !present.contains(earlier.text())))
                .toList();
    }

    private boolean hasAnything(Entry entry) {
        return !entry.text().isBlank() || runs.of(entry).isPresent();
    }

    /** The answer to a prompt, which has no text until the student writes some. */
    public Entry answerTo(Place place, String prompt) {
        String id = Entry.idOfAnswerAt(place);
        Entry stored = entries.find(id).orElse(new Entry(id, place, prompt, "", now(), now()));
        return new Entry(id, place, prompt, stored.text(), stored.created(), stored.updated());
    }

    /** A note that will be kept once something is written in it. */
    public Entry newNote(String lesson) {
        return new Entry(UUID.randomUUID().toString(), new Place(lesson, ""), "", "", now(), now());
    }

    public void write(Entry entry, String text) {
        if (text.length() > Entry.LONGEST) {
            throw new BadInputException("An entry holds up to 1 million characters.");
        }
        Entry before = entries.find(entry.id()).orElse(null);
        Instant created = before == null ? now() : before.created();
        Instant updated = before == null ? now() : Dates.after(before.updated(), now());
        Entry after = new Entry(entry.id(), entry.place(), entry.prompt(), text, created, updated);

        if (before != null) {
            entryHistory.edited(before, after);
        }
        entries.saveEdit(after);
        workChanged();
    }

    /** Gives an entry an earlier text again. The text that it replaces becomes an earlier one in turn. */
    public void bringBack(EarlierText earlier) {
        Entry present = entries.find(earlier.entry()).orElseThrow();
        write(present, earlier.text());
        entryHistory.keep(present);
    }

    /** The attempts at a task since its lesson was last started again, first to latest. */
    public List<Attempt> attempts(AttemptPlace place) {
        return attempts.at(place);
    }

    /** The ids of the tasks that have been tried since a lesson was last started again. */
    public List<String> triedIn(String lesson) {
        return attempts.triedIn(lesson);
    }

    /** Every attempt in the course, in the order that they were made. */
    public List<Attempt> history() {
        return attempts.all();
    }

    /** Clears a lesson's page. Its attempts and code stay in the history, and its journal answers become notes. */
    public void startAgain(String lesson) {
        for (Entry entry : entries()) {
            if (!entry.isNote() && entry.place().lesson().equals(lesson)) {
                String prompt = entry.prompt() + " (before starting again)";
                entries.save(new Entry(
                        UUID.randomUUID().toString(),
                        new Place(lesson, ""),
                        prompt,
                        entry.text(),
                        entry.created(),
                        entry.updated()));
                write(entry, "");
            }
        }
        drafts.startAgain(lesson);
        unchecked.startAgain(lesson);
        add(new Event.Restart(UUID.randomUUID().toString(), lesson, now(), moves.crossing(lesson)));
    }

    /** Adds a run to the journal, as a note with a picture. */
    public void keepRun(String lesson, Replay replay, byte[] png, String note) {
        Entry entry =
                new Entry(UUID.randomUUID().toString(), new Place(lesson, ""), replay.describe(), "", now(), now());
        write(entry, note);
        runs.keep(
                new KeptRun(entry.id(), "", replay.write(), Base64.getEncoder().encodeToString(png)));
    }

    private String ownerId() {
        return owner == null ? "null" : owner.id();
    }

    public void addAttempt(AttemptPlace place, long seed, String answer, Seen seen) {
        unchecked.clear(place);
        add(new Attempt(
                UUID.randomUUID().toString(), place, seed, answer, seen.credit() == 1, now(), Optional.of(seen)));
    }

    /** For a try that is never marked again, such as a program. */
    public void addAttempt(AttemptPlace place, long seed, String answer, boolean correct) {
        add(new Attempt(UUID.randomUUID().toString(), place, seed, answer, correct, now()));
    }

    private void add(Event event) {
        attempts.add(event);
        saver.save(event);
        workChanged();
    }

    public Opening opening() {
        return new Opening(bookmark(), Map.copyOf(preferences), shared);
    }

    public Optional<Bookmark> bookmark() {
        return Optional.ofNullable(bookmark);
    }

    public void setBookmark(Bookmark moved) {
        if (!moved.equals(bookmark)) {
            bookmark = moved;
            saver.save(moved);
        }
    }

    public Optional<String> preference(String name) {
        return Optional.ofNullable(preferences.get(name));
    }

    public void setPreference(String name, String value) {
        if (!value.equals(preferences.put(name, value))) {
            saver.savePreference(name, value);
        }
    }

    /** The texts that were kept under names that begin like this, by the rest of their names. */
    public Map<String, String> documents(String prefix) {
        String start = Opening.DOCUMENT + prefix;
        Map<String, String> found = new TreeMap<>();
        preferences.forEach((name, text) -> {
            if (name.startsWith(start)) {
                found.put(name.substring(start.length()), text);
            }
        });
        return found;
    }

    /**
     * Keeps a text that belongs to the profile, in whichever course, such as homework or marking. Joining two copies of a
     * profile keeps every text, and cannot tell which came later, so a new version needs a new name.
     */
    public void keepDocument(String name, String text) {
        setPreference(Opening.DOCUMENT + name, text);
        workChanged();
        documentListener.run();
    }

    private void workChanged() {
        hasNewWork = true;
        listener.run();
    }

    public Instant now() {
        return Instant.ofEpochMilli(clock.millis());
    }
}
