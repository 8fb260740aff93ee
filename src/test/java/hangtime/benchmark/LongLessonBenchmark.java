package hangtime.benchmark;

import hangtime.course.Course;
import hangtime.course.files.Problem;
import hangtime.io.course.DesktopFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The first screen of the first lesson, against that of the same lesson written out ten times. */
final class LongLessonBenchmark {
    private LongLessonBenchmark() {}

    static void run(Report report) throws IOException {
        Path home = Child.newHome();
        try (Child child = new Child(home, List.of(), LongLessonProbe.class, course(home, 10), course(home, 1))) {
            report.add("First screen of a lesson ten times as long", "ms", child.nextNumber(), child.nextNumber(), 1.5);
        }
    }

    /** A copy of the built-in course, with the first lesson's body repeated under new ids. */
    private static String course(Path home, int times) throws IOException {
        Path lessons = Path.of("lessons");
        Path copy = home.resolve("times-" + times);
        try (Stream<Path> files = Files.walk(lessons)) {
            for (Path file : files.toList()) {
                Files.copy(file, copy.resolve(lessons.relativize(file)));
            }
        }
        Path first = copy.resolve(
                Course.read(DesktopFiles.at(copy)).listings().get(0).file());
        String text = Files.readString(first);
        String body = text.substring(text.indexOf("\n---") + "\n---".length());
        StringBuilder longer = new StringBuilder(text);
        for (int repeat = 1; repeat < times; repeat++) {
            longer.append(body.replaceAll("(?m)^( *id: \\S+)", "$1-" + repeat));
        }
        Files.writeString(first, longer);
        Course course = Course.read(DesktopFiles.at(copy));
        List<Problem> problems = course.lesson(course.listings().get(0)).problems();
        if (!problems.isEmpty()) {
            throw new IllegalStateException("The long lesson is not a sound one: " + problems);
        }
        return copy.toString();
    }
}
