package hangtime.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import hangtime.course.Block;
import hangtime.course.Check;
import hangtime.course.Course;
import hangtime.course.Lesson;
import hangtime.course.files.Problem;
import hangtime.course.task.Challenge;
import hangtime.course.task.Exercise;
import hangtime.course.task.Hunt;
import hangtime.course.task.JournalPrompt;
import hangtime.course.task.Prediction;
import hangtime.course.task.Quiz;
import hangtime.io.course.DesktopMedia;
import hangtime.io.tiled.LevelFiles;
import hangtime.lab.Lab;
import hangtime.lab.checks.Judge;
import hangtime.text.BadInputException;
import hangtime.text.Names;
import hangtime.text.Numbers;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Reports every problem in a course or a Tiled map, with its file and line.")
final class CheckCommand extends Subcommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "COURSE|MAP",
            description = "A folder, a zip of one, one .md file, or a map. The built-in course by default.")
    private @Nullable Path place;

    @Option(names = "--json", description = "Prints the lessons or the map, and the problems, as JSON.")
    private boolean json;

    @Option(
            names = "--run-code",
            description =
                    "Also runs the course's exercises, to prove that each starter fails and each solution passes.")
    private boolean runCode;

    @Override
    public Integer call() throws IOException {
        Findings findings = place != null && LevelFiles.isMap(place) ? MapCheck.of(place) : checkCourse();
        List<Problem> problems = findings.problems();
        long errors = problems.stream()
                .filter(problem -> problem.severity() == Problem.Severity.ERROR)
                .count();
        if (json) {
            printJson(findings, stdout());
        } else {
            problems.forEach(stderr()::println);
            stderr().flush();
            stdout().println(findings.summary() + ", " + Numbers.counted(errors, "error") + ", "
                    + Numbers.counted(problems.size() - errors, "warning")
                    + (findings.remark().isEmpty() ? "" : ". " + findings.remark()));
        }
        return errors == 0 ? Commands.OK : Commands.BAD_INPUT;
    }

    private Findings checkCourse() {
        List<LessonJson> lessons = List.of();
        List<Problem> problems;
        try {
            Course course = courseOrBuiltIn(place);
            problems = new ArrayList<>(Check.problems(course, new DesktopMedia()));
            if (runCode) {
                try (Lab lab = new Lab()) {
                    problems.addAll(Check.codeProblems(course, (exercise, code) -> Judge.judge(lab, exercise, code)));
                }
            }
            lessons = course.listings().stream()
                    .map(course::lesson)
                    .map(LessonJson::of)
                    .toList();
        } catch (BadInputException unreadable) {
            problems = List.of(Problem.of(String.valueOf(place), 1, unreadable));
        }
        return new Findings(Numbers.counted(lessons.size(), "lesson"), "", "lessons", lessons, problems);
    }

    /** The components of these two records are the fields of {@code --json}. */
    private record LessonJson(
            String id,
            String title,
            int words,
            long simulators,
            int questions,
            int predictions,
            int challenges,
            int exercises,
            int journalPrompts,
            int hunts,
            long coreTasks) {
        static LessonJson of(Lesson lesson) {
            return new LessonJson(
                    lesson.id(),
                    lesson.title(),
                    lesson.words(),
                    lesson.all(Block.class).stream()
                            .filter(Block::holdsSimulator)
                            .count(),
                    lesson.tasks(Quiz.class).size(),
                    lesson.tasks(Prediction.class).size(),
                    lesson.tasks(Challenge.class).size(),
                    lesson.tasks(Exercise.class).size(),
                    lesson.tasks(JournalPrompt.class).size(),
                    lesson.tasks(Hunt.class).size(),
                    lesson.tasks().stream()
                            .filter(task -> !task.optional() && !(task instanceof JournalPrompt))
                            .count());
        }
    }

    private record ProblemJson(String file, int line, String severity, String message) {
        static ProblemJson of(Problem problem) {
            return new ProblemJson(
                    problem.file(), problem.line(), Names.of(problem.severity()), problem.adviceWithMend());
        }
    }

    private static void printJson(Findings findings, PrintWriter out) throws IOException {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put(findings.field(), findings.subject());
        fields.put("problems", findings.problems().stream().map(ProblemJson::of).toList());
        out.println(new ObjectMapper().writerWithDefaultPrettyPrinter().writeValueAsString(fields));
    }
}
