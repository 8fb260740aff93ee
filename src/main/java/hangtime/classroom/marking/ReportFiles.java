package hangtime.classroom.marking;

import hangtime.classroom.report.ClassReport;
import hangtime.classroom.report.Gradebook;
import hangtime.classroom.report.ReportPage;
import java.nio.charset.StandardCharsets;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;

/** A class report as the files that the window and the command line save. */
public record ReportFiles(ClassReport report, Optional<Marking> marking, ZoneId zone) {
    /** It leaves the marking alone, so it can be made on another thread. */
    public byte[] page() {
        return ReportPage.html(report, zone).getBytes(StandardCharsets.UTF_8);
    }

    /** With homework, the teacher's marks follow the report's own columns. */
    public byte[] csv(char separator) {
        List<Gradebook.Column> marks =
                marking.map(made -> new GivingBack(made, zone).columns()).orElse(List.of());
        return Gradebook.csv(report, marks, separator, zone);
    }
}
