package hangtime.classroom.marking;

import hangtime.classroom.feedback.FeedbackFile;
import hangtime.classroom.report.Gradebook;
import hangtime.classroom.report.Student;
import hangtime.io.Failures;
import hangtime.io.FileNames;
import hangtime.io.WholeFile;
import hangtime.text.BadInputException;
import hangtime.text.Names;
import hangtime.text.Numbers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.Predicate;

/** What leaves the teacher's computer once the marking is done. */
public record GivingBack(Marking marking, ZoneId zone) {
    public String overview() {
        OptionalDouble mean = marking.students().stream()
                .flatMap(student -> marking.totalOf(student).share().stream())
                .mapToDouble(share -> share)
                .average();
        String handedIn =
                "%s handed in".formatted(Numbers.counted(marking.students().size(), "student"));
        return mean.isEmpty() || marking.total().waiting() > 0
                ? handedIn + "."
                : "%s, with a mean mark of %d%%.".formatted(handedIn, Math.round(100 * mean.getAsDouble()));
    }

    /** What a teacher should know before any mark goes out, a sentence each. */
    public List<String> warnings() {
        Total total = marking.total();
        List<String> warnings = new ArrayList<>();
        if (total.waiting() > 0) {
            warnings.add(
                    "Not marked yet: %s, from %s. Their feedback has no percentage, and an export gives them the share of what is marked."
                            .formatted(
                                    Numbers.counted(total.waiting(), "answer"),
                                    namesOf(student -> marking.totalOf(student).waiting() > 0)));
        }
        Predicate<Student> changed = student -> marking.workOf(student).stream().anyMatch(Marked::hasChanged);
        List<Student> stale =
                marking.students().stream().filter(marking::hasStaleComment).toList();
        if (total.changed() > stale.size()) {
            warnings.add(
                    "Changed since you marked it: %s, from %s. The marks that you gave stand, and automatic ones follow the latest work."
                            .formatted(Numbers.counted(total.changed() - stale.size(), "answer"), namesOf(changed)));
        }
        if (!stale.isEmpty()) {
            warnings.add(
                    "You wrote your overall comment for %s before their work changed. Until you change it or press Enter on it, it goes out with a note that says so."
                            .formatted(namesOf(stale::contains)));
        }
        if (marking.homework().countsBestAnswer() && !marking.countsBestAnswer()) {
            warnings.add("The homework told students that their best answers count, and you are counting their first.");
        }
        marking.items().stream()
                .filter(item -> item.task().isEmpty() && !item.place().isGame())
                .forEach(item -> warnings.add("%s was set, and is out of %s."
                        .formatted(item.heading(), Numbers.rounded(marking.outOf(item), 2))));
        List<String> doubted = marking.students().stream()
                .filter(student -> !student.doubts().isEmpty())
                .map(Student::name)
                .toList();
        if (!doubted.isEmpty()) {
            warnings.add("The report has doubts about the work of %s. Each is in that student’s row."
                    .formatted(Names.someOf(doubted)));
        }
        if (!marking.unread().isEmpty()) {
            warnings.add("These files could not be used, so someone’s work may be missing or out of date: %s."
                    .formatted(Names.someOf(marking.unread())));
        }
        if (!marking.unclaimed().isEmpty()) {
            warnings.add(
                    "You gave marks to %s, and no hand-in here is clearly theirs. Those marks are kept, and are not used."
                            .formatted(Names.someOf(marking.unclaimed())));
        }
        return warnings;
    }

    private String namesOf(Predicate<Student> affected) {
        return Names.someOf(
                marking.students().stream().filter(affected).map(Student::name).toList());
    }

    /** Each student's page, by a file name that differs from the others' even where capitals do not count. */
    public Map<String, byte[]> feedbackFiles() {
        Map<String, byte[]> files = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        String title = FileNames.plain(marking.homework().title(), "Homework");
        for (Student student : marking.students()) {
            String name = FileNames.plain(student.name(), "Student");
            String file = "%s - %s.html".formatted(name, title);
            for (int number = 2; files.containsKey(file); number++) {
                file = "%s (%d) - %s.html".formatted(name, number, title);
            }
            files.put(file, FeedbackFile.bytes(marking.feedbackFor(student), zone));
        }
        return files;
    }

    /** Writes those files, and says so. */
    public static String save(Map<String, byte[]> files, Path folder) {
        try {
            Files.createDirectories(folder);
        } catch (IOException failure) {
            throw new BadInputException("%s cannot be made: %s".formatted(folder, Failures.describe(failure)));
        }
        files.forEach((name, page) -> WholeFile.save(folder.resolve(name), page));
        return "Saved %s in %s. Give each student only their own."
                .formatted(Numbers.counted(files.size(), "feedback file"), folder);
    }

    /** The homework's own columns, for the end of the report's CSV. */
    public List<Gradebook.Column> columns() {
        String title = marking.homework().title();
        return List.of(
                new Gradebook.Column(
                        "%s: mark %%".formatted(title),
                        student -> marking.totalOf(student)
                                .percent()
                                .<Object>map(percent -> percent)
                                .orElse("")),
                new Gradebook.Column(
                        "Not marked yet", student -> marking.totalOf(student).waiting()),
                new Gradebook.Column(
                        "Changed since marking",
                        student -> marking.totalOf(student).changed()),
                new Gradebook.Column("Late", student -> marking.isLate(student, zone) ? "late" : ""),
                new Gradebook.Column("Comment", marking::commentToGive));
    }
}
