package hangtime.cli;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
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
import hangtime.io.course.DesktopFiles;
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
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Reports every problem in a course or a Tiled map, with its file and line.")
final class CheckCommand implements Callable<Integer> {
    @CommandLine.Spec
    private CommandLine.Model.@Nullable CommandSpec command;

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
        CommandLine commandLine = requireNonNull(command).commandLine();
        Findings findings = place != null && LevelFiles.isMap(place) ? MapCheck.of(place) : checkCourse();
        List<Problem> problems = findings.problems();
        long errors = problems.stream()
                .filter(problem -> problem.severity() == Problem.Severity.ERROR)
                .count();
        if (json) {
            printJson(findings, commandLine.getOut());
        } else {
            problems.forEach(commandLine.getErr()::println);
            commandLine.getErr().flush();
            commandLine
                    .getOut()
                    .println(findings.summary() + ", " + Numbers.counted(errors, "error") + ", "
                            + Numbers.counted(problems.size() - errors, "warning"));
        }
        return errors == 0 ? Commands.OK : Commands.BAD_INPUT;
    }

    private Findings checkCourse() {
        List<Lesson> lessons = List.of();
        List<Problem> problems;
        try {
            Course course = Course.read(place == null ? DesktopFiles.builtIn() : DesktopFiles.at(place));
            problems = new ArrayList<>(Check.problems(course, new DesktopMedia()));
            if (runCode) {
                try (Lab lab = new Lab()) {
                    problems.addAll(Check.codeProblems(course, (exercise, code) -> Judge.judge(lab, exercise, code)));
                }
            }
            lessons = course.listings().stream().map(course::lesson).toList();
        } catch (BadInputException unreadable) {
            problems = List.of(Problem.of(String.valueOf(place), 1, unreadable));
        }
        List<Lesson> read = lessons;
        return new Findings(Numbers.counted(read.size(), "lesson"), out -> writeLessons(read, out), problems);
    }

    private static void writeLessons(List<Lesson> lessons, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("lessons");
        for (Lesson lesson : lessons) {
            json.writeStartObject();
            json.writeStringField("id", lesson.id());
            json.writeStringField("title", lesson.title());
            json.writeNumberField("words", lesson.words());
            int predictions = lesson.tasks(Prediction.class).size();
            int challenges = lesson.tasks(Challenge.class).size();
            json.writeNumberField(
                    "simulators",
                    lesson.all(Block.class).stream()
                            .filter(Block::holdsSimulator)
                            .count());
            json.writeNumberField("questions", lesson.tasks(Quiz.class).size());
            json.writeNumberField("predictions", predictions);
            json.writeNumberField("challenges", challenges);

            json.writeNumberField("exercises", lesson.tasks(Exercise.class).size());
            json.writeNumberField(
                    "journalPrompts", lesson.tasks(JournalPrompt.class).size());
            json.writeNumberField("hunts", lesson.tasks(Hunt.class).size());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void printJson(Findings findings, PrintWriter out) throws IOException {
        JsonGenerator json = new JsonFactory().createGenerator(out).useDefaultPrettyPrinter();
        json.writeStartObject();
        findings.subject().writeTo(json);
        json.writeArrayFieldStart("problems");
        for (Problem problem : findings.problems()) {
            json.writeStartObject();
            json.writeStringField("file", problem.file());
            json.writeNumberField("line", problem.line());
            json.writeStringField("severity", Names.of(problem.severity()));
            json.writeStringField("message", problem.message());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
        json.flush();
        out.println();
    }
}
