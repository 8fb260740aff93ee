package hangtime.benchmark;

import hangtime.classroom.report.ClassList;
import hangtime.classroom.report.ClassReport;
import hangtime.classroom.report.Gradebook;
import hangtime.classroom.report.Marks;
import hangtime.classroom.report.ReportPage;
import hangtime.course.Course;
import hangtime.io.course.DesktopFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;

/** A whole class report, from the files to the page and the CSV, for ten times as many students. */
final class ReportBenchmark {
    private static final int ROUNDS = 3;

    private ReportBenchmark() {}

    static void run(Report report) throws IOException {
        Course course = Course.read(DesktopFiles.builtIn());
        Path few = Path.of("target", "hand-ins-30");
        Path many = Path.of("target", "hand-ins-300");
        new MadeUpClass(course).write(few, 30);
        new MadeUpClass(course).write(many, 300);
        compare(report, "Class report, 300 hand-ins against 30", course, few, many);

        Path fewClones = Path.of("target", "cloned-hand-ins-300");
        Path manyClones = Path.of("target", "cloned-hand-ins-3000");
        new MadeUpClass(course).writeCloned(fewClones, 300);
        new MadeUpClass(course).writeCloned(manyClones, 3000);
        compare(report, "Cloned profile, 3,000 hand-ins against 300", course, fewClones, manyClones);
    }

    private static void compare(Report report, String measure, Course course, Path few, Path many) {
        millis(course, many);
        List<Double> small = new ArrayList<>();
        List<Double> large = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            small.add(millis(course, few));
            large.add(millis(course, many));
        }
        report.add(measure, "ms", Report.median(large), Report.median(small), 12);
    }

    private static double millis(Course course, Path folder) {
        long start = System.nanoTime();
        ClassReport report = ClassReport.of(Marks.of(course, folder), course.listings(), ClassList.NONE);
        ReportPage.html(report, ZoneOffset.UTC);
        Gradebook.csv(report, ',', ZoneOffset.UTC);
        if (!report.skipped().isEmpty()) {
            throw new IllegalStateException("Not every hand-in was used: " + report.skipped());
        }
        return (System.nanoTime() - start) / 1e6;
    }
}
