package hangtime.classroom.handin;

import hangtime.course.Course;
import hangtime.course.task.Task;
import hangtime.io.FileNames;
import hangtime.journal.Entry;
import hangtime.journal.Place;
import hangtime.journal.Portfolio;
import hangtime.journal.Profile;
import hangtime.journal.Work;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * What a hand-in file holds. The profile's name is the one that the student gave when making it.
 *
 * @param full whether it is a copy of everything, private notes and earlier code included
 * @param marked the tasks that carried a mark when it was made, by the id of each course that was at hand
 */
public record HandIn(Portfolio portfolio, Instant made, boolean full, Map<String, Set<Place>> marked) {
    public static final String EXTENSION = ".hangtime";

    static final String FORMAT = "hangtime-hand-in";

    /** A new version needs a fixture, and the reader has to go on reading every earlier one. */
    static final int VERSION = 3;

    private static final int VERSION_BEFORE_GAMES = 2;

    static final int MOST_BYTES = 50 * 1024 * 1024;

    public HandIn(Portfolio portfolio, Instant made, boolean full) {
        this(portfolio, made, full, Map.of());
    }

    /** The work for a teacher: no preferences, no earlier code, the chosen entries, and the game with this id. */
    public static HandIn forTeacher(
            Portfolio all, String name, Predicate<Entry> chosen, Optional<String> game, Instant now) {
        List<Work> shared = all.courses().stream()
                .map(work -> work.sharing(chosen, id -> game.equals(Optional.of(id))))
                .toList();
        return new HandIn(new Portfolio(named(all, name), shared, Map.of()), now, false);
    }

    public static HandIn fullCopy(Portfolio all, String name, Instant now) {
        return new HandIn(new Portfolio(named(all, name), all.courses(), all.preferences()), now, true);
    }

    private static Profile named(Portfolio all, String name) {
        return new Profile(all.profile().id(), Profile.checkedName(name, List.of()), false);
    }

    /** With a list of the course's marked tasks, so that adding or removing one later changes no mark. */
    public HandIn withTasksOf(Course course) {
        return portfolio.in(course.id()).isEmpty() ? this : withTasks(course.id(), markedIn(course));
    }

    /** The same, with a list that was made beforehand. */
    public HandIn withTasks(String course, List<Place> tasks) {
        Map<String, Set<Place>> lists = new HashMap<>(marked);
        lists.put(course, new LinkedHashSet<>(tasks));
        return new HandIn(portfolio, made, full, lists);
    }

    /** It reads every lesson. */
    public static List<Place> markedIn(Course course) {
        return course.listings().stream()
                .flatMap(lesson -> course.lesson(lesson).tasks().stream()
                        .filter(Task::carriesMark)
                        .map(task -> new Place(lesson.id(), task.id())))
                .toList();
    }

    /** The oldest format that can hold it, so that a teacher's older Hangtime refuses only what it would misread. */
    int version() {
        boolean hasGame = portfolio.courses().stream()
                .flatMap(work -> work.drafts().stream())
                .anyMatch(draft -> draft.place().isGame());
        return hasGame ? VERSION : VERSION_BEFORE_GAMES;
    }

    /** The ids of the courses that it holds any work in. */
    public List<String> coursesWithWork() {
        return portfolio.courses().stream()
                .filter(work -> !work.isEmpty())
                .map(Work::course)
                .toList();
    }

    public Profile student() {
        return portfolio.profile();
    }

    /** A name for the file that every system allows. */
    public String fileName() {
        return fileName("");
    }

    /** The same, with the title of the homework that it is for. */
    public String fileName(String homework) {
        String whose = "%s %s".formatted(FileNames.plain(student().name(), ""), FileNames.plain(homework, ""));
        return (whose.strip() + (full ? " full copy" : " hand-in")).strip() + EXTENSION;
    }
}
