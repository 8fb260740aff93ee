package hangtime.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import hangtime.classroom.classlist.ListReading;
import hangtime.classroom.classlist.Sheet;
import hangtime.classroom.gradebook.PlatformGradebook;
import hangtime.classroom.homework.Homework;
import hangtime.classroom.homework.HomeworkFile;
import hangtime.classroom.marking.GivingBack;
import hangtime.classroom.marking.Markbook;
import hangtime.classroom.marking.Marking;
import hangtime.classroom.marking.ReportFiles;
import hangtime.classroom.report.ClassList;
import hangtime.classroom.report.ClassReport;
import hangtime.classroom.report.DoubtedTask;
import hangtime.classroom.report.Gain;
import hangtime.classroom.report.Marks;
import hangtime.course.Course;
import hangtime.io.TempFolder;
import hangtime.io.WholeFile;
import hangtime.text.BadInputException;
import hangtime.text.Names;
import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "report", description = "Summarises a folder of hand-ins.")
final class ReportCommand extends Subcommand {
    private static final int QUESTIONS_SHOWN = 5;
    private static final int CHANGED_TASKS_SHOWN = 10;

    @Parameters(paramLabel = "FOLDER", description = "A folder of hand-ins, or a zip of one.")
    private @Nullable Path folder;

    @Option(
            names = "--course",
            paramLabel = "COURSE",
            description = "The course to mark by. The built-in one by default.")
    private @Nullable Path place;

    @Option(
            names = "--lesson",
            paramLabel = "ID",
            split = ",",
            description = "A lesson that was set. By default, all that anyone has started.")
    private List<String> set = new ArrayList<>();

    @Option(names = "--class-list", paramLabel = "FILE", description = "The students' names, to see who is missing.")
    private @Nullable Path classList;

    @Option(names = "--csv", paramLabel = "FILE", description = "Writes the marks for a gradebook.")
    private @Nullable Path csv;

    @Option(
            names = "--semicolons",
            description = "Separates the CSV with semicolons, for Excel where decimals have a comma.")
    private boolean semicolons;

    @Option(names = "--html", paramLabel = "FILE", description = "Writes the whole report as one page.")
    private @Nullable Path html;

    @Option(
            names = "--feedback",
            paramLabel = "DIR",
            description = "Writes a file of marks and comments for each student.")
    private @Nullable Path feedback;

    @Option(
            names = "--gradebook",
            paramLabel = "OUT",
            description = "Writes the marks as the platform that exported --class-list imports them.")
    private @Nullable Path gradebook;

    @Mixin
    private HomeworkOptions homework = new HomeworkOptions();

    @Override
    public Integer call() throws IOException {
        Optional<HomeworkFile> assignment = homework.read();
        if (assignment.isPresent() && !set.isEmpty()) {
            throw new CommandLine.ParameterException(
                    commandLine(), "--assignment says what was set, so it takes no --lesson.");
        }
        if (gradebook != null && classList == null) {
            throw new CommandLine.ParameterException(
                    commandLine(), "--gradebook needs --class-list, with the platform's own export.");
        }
        Path scratch = TempFolder.newFolder();
        try {
            Course course = courseOrBuiltIn(Optional.ofNullable(place)
                    .or(() -> assignment.flatMap(file -> file.unpackInto(scratch)))
                    .orElse(null));
            try {
                report(course.requireLessons(), assignment.map(HomeworkFile::homework));
            } finally {
                course.files().close();
            }
        } finally {
            PathUtils.deleteDirectory(scratch);
        }
        return Commands.OK;
    }

    private void report(Course course, Optional<Homework> assigned) {
        if (assigned.filter(one -> !one.isFor(course)).isPresent()) {
            throw new BadInputException("The homework was set in “%s”, which is not this course."
                    .formatted(assigned.get().courseTitle()));
        }
        Optional<Sheet> sheet = Optional.ofNullable(classList).map(Sheet::read);
        Marks marks = Marks.of(course, requireNonNull(folder));
        set.forEach(id -> Names.find("lesson", id, marks.lessons(), Course.Listing::id));
        marks.skipped()
                .forEach(skipped -> stderr().println(oneLine(skipped.file() + ": skipped: " + skipped.reason())));
        Optional<Markbook> book = assigned.map(homework::markbook);
        Map<String, String> paired = book.map(saved -> saved.pairings().all()).orElse(Map.of());
        ClassList expected = sheet.map(
                        list -> new ClassList(namesIn(ListReading.guess(list, marks.signatures())), paired))
                .orElse(ClassList.NONE);
        if (marks.students().isEmpty() && expected.names().isEmpty()) {
            throw new BadInputException("There are no hand-ins for \"" + course.title() + "\" in " + folder + ".");
        }
        List<Course.Listing> lessons = set.isEmpty()
                ? marks.lessonsStarted()
                : marks.lessons().stream()
                        .filter(lesson -> set.contains(lesson.id()))
                        .toList();
        ClassReport report = assigned.map(one -> ClassReport.of(marks, one, expected))
                .orElseGet(() -> ClassReport.of(marks, lessons, expected));
        Optional<Marking> marking = assigned.or(
                        () -> needsMarks() ? Optional.of(report.asHomework()) : Optional.empty())
                .map(one -> new Marking(one, marks, book.orElseGet(() -> homework.markbook(one))));
        write(report, marking.map(made -> new GivingBack(made, ZoneId.systemDefault())));
        print(report, marking);
    }

    private boolean needsMarks() {
        return feedback != null || gradebook != null;
    }

    private void write(ClassReport report, Optional<GivingBack> giving) {
        giving.ifPresent(marked -> marked.warnings().forEach(warning -> stderr().println(oneLine(warning))));
        // It may be refused, and then nothing at all is written.
        if (gradebook != null) {
            writeGradebook(giving.orElseThrow().marking(), gradebook);
        }
        ReportFiles files = new ReportFiles(report, giving.map(GivingBack::marking), ZoneId.systemDefault());
        if (csv != null) {
            WholeFile.save(csv, files.csv(semicolons ? ';' : ','));
        }
        if (html != null) {
            WholeFile.save(html, files.page());
        }
        if (feedback != null) {
            stderr().println(GivingBack.save(giving.orElseThrow().feedbackFiles(), feedback));
        }
    }

    private void writeGradebook(Marking marking, Path out) {
        Path export = requireNonNull(classList);
        if (export.toAbsolutePath().normalize().equals(out.toAbsolutePath().normalize())) {
            throw new BadInputException("Nothing was written, because --gradebook would replace the class list.");
        }
        PlatformGradebook marks =
                PlatformGradebook.of(export, marking.homework().title(), PlatformGradebook.resultsOf(marking));
        WholeFile.save(out, marks.bytes());
        Stream.of(List.of("%s: %s".formatted(out, marks.summary())), marks.warnings(), marks.steps())
                .flatMap(List::stream)
                .forEach(line -> stderr().println(oneLine(line)));
    }

    private List<String> namesIn(ListReading reading) {
        if (reading.names().isEmpty()) {
            throw new BadInputException(
                    "%s: No column of it holds names. Save it again with the students' names.".formatted(classList));
        }
        stderr().println(oneLine(classList + ": " + reading.describe()));
        return reading.names();
    }

    private void print(ClassReport report, Optional<Marking> marking) {
        stdout().println(report.course().title() + ": " + report.summary());
        section(
                "Students",
                report.rows().stream()
                        .map(row -> row.student().name() + ": " + row.total().describe() + "."
                                + row.student().doubts().stream()
                                        .map(doubt -> " " + doubt)
                                        .collect(joining())));
        marking.ifPresent(marked -> section(
                "Marks for %s".formatted(oneLine(marked.homework().title())),
                marked.students().stream()
                        .map(student -> "%s: %s%s"
                                .formatted(
                                        student.name(),
                                        marked.totalOf(student).describe(),
                                        marked.isLate(student, ZoneId.systemDefault()) ? ". Late." : "."))));
        section("Missing", report.register().missing().stream());
        section("Not on the class list", report.register().unlisted().stream());
        section(
                "Hardest questions",
                report.hardest(QUESTIONS_SHOWN).stream()
                        .map(question ->
                                question.lesson().id() + "/" + question.quiz().id() + ": "
                                        + question.spread().summary() + " first time"));
        section(
                "Misconceptions",
                report.misconceptions().stream()
                        .map(idea -> idea.name() + ": " + idea.summary()
                                + idea.remedy()
                                        .map(remedy ->
                                                "; see " + remedy.lesson().id() + "/" + remedy.id())
                                        .orElse("")));
        section("Concept check", report.gain().map(Gain::summary).stream());
        List<DoubtedTask> changed = report.doubtedTasks();
        section("Course edits", changed.stream().limit(CHANGED_TASKS_SHOWN).flatMap(ReportCommand::lines));
        if (changed.size() > CHANGED_TASKS_SHOWN) {
            stdout().println("  The page that --html writes has %d more."
                    .formatted(changed.size() - CHANGED_TASKS_SHOWN));
        }
    }

    private static Stream<String> lines(DoubtedTask task) {
        List<String> lines = new ArrayList<>(List.of(task.name() + ": " + task.note()));
        for (DoubtedTask.Wording wording : task.wordings()) {
            if (!wording.ask().isEmpty()) {
                lines.add("  " + wording.ask());
            }
            wording.answers().forEach(answer -> lines.add("    " + answer));
        }
        return lines.stream();
    }

    private void section(String title, Stream<String> lines) {
        List<String> all = lines.toList();
        if (!all.isEmpty()) {
            stdout().println();
            stdout().println(title);
            all.forEach(line -> stdout().println("  " + oneLine(line)));
        }
    }

    /** A file's name must not be able to steer the terminal. */
    private static String oneLine(String text) {
        return text.replaceAll("\\p{Cc}", " ");
    }
}
