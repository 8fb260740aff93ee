package hangtime.journal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A student's work in one course, as plain values that can be carried elsewhere. Its history is in the order made. */
public record Work(
        String course,
        List<Event> history,
        List<Entry> entries,
        List<KeptRun> runs,
        List<Draft> drafts,
        Optional<Bookmark> bookmark) {
    public static Work none(String course) {
        return new Work(course, List.of(), List.of(), List.of(), List.of(), Optional.empty());
    }

    public List<Attempt> attempts() {
        return attemptsIn(history);
    }

    static List<Attempt> attemptsIn(List<Event> history) {
        return history.stream()
                .filter(Attempt.class::isInstance)
                .map(Attempt.class::cast)
                .toList();
    }

    /**
     * The id that a try, a run or a draft was made with. Where two profiles on one computer hold it, the second has it
     * with that profile and the course added.
     */
    public String firstId(String id) {
        return firstId(id, course);
    }

    static String firstId(String id, String course) {
        String ending = " " + course;
        String first = id;
        while (first.endsWith(ending)) {
            int profileStart = first.lastIndexOf(' ', first.length() - ending.length() - 1);
            if (profileStart < 0) {
                break;
            }
            first = first.substring(0, profileStart);
        }
        return first;
    }

    public boolean isEmpty() {
        return history.isEmpty() && entries.isEmpty() && runs.isEmpty() && drafts.isEmpty();
    }

    /** The run that is kept with an entry. */
    public Optional<KeptRun> runOf(Entry entry) {
        return runs.stream()
                .filter(run ->
                        firstId(run.id()).equals(entry.id()) && !run.recording().isEmpty())
                .findFirst();
    }

    /** The latest version of each exercise's code, unless that is the starter. */
    public List<Draft> presentCode() {
        return present().filter(draft -> !draft.place().isGame()).toList();
    }

    /** The latest version of each game that has not been removed. */
    public List<Draft> presentGames() {
        return present().filter(draft -> draft.place().isGame()).toList();
    }

    private Stream<Draft> present() {
        Map<Place, Draft> latest = new LinkedHashMap<>();
        drafts.forEach(draft -> latest.put(draft.place(), draft));
        return latest.values().stream().filter(draft -> !draft.code().isBlank());
    }

    /** The entries that have a text or a run. */
    public List<Entry> writtenEntries() {
        return entries.stream()
                .filter(entry -> !entry.text().isBlank() || runOf(entry).isPresent())
                .toList();
    }

    /** What a teacher gets: every attempt, the code as it stands, the chosen entries, and the games with chosen ids. */
    public Work sharing(Predicate<Entry> chosen, Predicate<String> chosenGame) {
        List<Entry> shared = writtenEntries().stream().filter(chosen).toList();
        List<KeptRun> pictured =
                shared.stream().flatMap(entry -> runOf(entry).stream()).toList();
        List<Draft> versions = Stream.concat(
                        presentCode().stream(),
                        presentGames().stream()
                                .filter(game -> chosenGame.test(game.place().block())))
                .toList();
        return new Work(course, history, shared, pictured, versions, Optional.empty());
    }
}
