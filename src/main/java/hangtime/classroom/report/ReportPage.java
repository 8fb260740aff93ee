package hangtime.classroom.report;

import com.samskivert.mustache.Mustache;
import hangtime.classroom.html.Html;
import hangtime.classroom.html.ProseHtml;
import hangtime.course.Course;
import hangtime.draw.Pen;
import hangtime.draw.Theme;
import hangtime.io.picture.SvgPen;
import hangtime.journal.Chapter;
import hangtime.journal.Entry;
import hangtime.journal.KeptRun;
import hangtime.text.Resources;
import java.nio.charset.StandardCharsets;
import java.time.ZoneId;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The class report as one page that needs nothing else. The template escapes every value but those named html or svg. */
public final class ReportPage {
    private static final int QUESTIONS_SHOWN = 15;

    private final ClassReport report;
    private final Course course;
    private final ZoneId zone;

    private ReportPage(ClassReport report, ZoneId zone) {
        this.report = report;
        this.course = report.course();
        this.zone = zone;
    }

    public static String html(ClassReport report, ZoneId zone) {
        return Mustache.compiler()
                .withEscaper(Html::escape)
                .emptyStringIsFalse(true)
                .compile(Resources.text(ReportPage.class, "report.html.mustache"))
                .execute(new ReportPage(report, zone).page());
    }

    private Map<String, Object> page() {
        Map<String, Object> page = new HashMap<>();
        page.put("course", course.title());
        page.put("summary", report.summary());
        page.put("legend", ClassReport.LEGEND);
        page.put("lessons", report.lessons().stream().map(Course.Listing::title).toList());
        page.put("columns", report.lessons().size() + 1);
        page.put(
                "students",
                IntStream.range(0, report.rows().size()).mapToObj(this::student).toList());
        page.put("missing", report.register().missing());
        page.put("unlisted", String.join(", ", report.register().unlisted()));
        page.put(
                "questions",
                report.hardest(QUESTIONS_SHOWN).stream().map(this::question).toList());
        page.put(
                "misconceptions",
                report.misconceptions().stream().map(this::misconception).toList());
        page.put(
                "predictions",
                report.predictions().stream().map(this::prediction).toList());
        page.put("gain", report.gain().map(this::gain).stream().toList());
        page.put(
                "skipped",
                report.skipped().stream()
                        .map(file -> Map.of("file", file.file(), "reason", file.reason()))
                        .toList());
        return page;
    }

    private Map<String, Object> student(int index) {
        ClassReport.Row row = report.rows().get(index);
        Student student = row.student();
        return Map.of(
                "number", index + 1,
                "name", student.name(),
                "file", student.submission().file(),
                "date", Chapter.date(student.submission().made(), zone),
                "doubts", String.join(" ", student.doubts()),
                "scores",
                        Stream.concat(Stream.of(row.total()), row.scores().stream())
                                .map(score -> Map.of(
                                        "tried",
                                        score.tried() + " of " + score.tasks(),
                                        "marks",
                                        score.marks(),
                                        "share",
                                        100 * score.tried() / Math.max(1, score.tasks())))
                                .toList(),
                "chapters",
                        student.journal(course).stream()
                                .map(chapter -> Map.of(
                                        "title",
                                        chapter.title(),
                                        "entries",
                                        chapter.entries().stream()
                                                .map(entry -> entry(student, entry))
                                                .toList()))
                                .toList(),
                "programs",
                        student.programs(course).stream()
                                .map(program -> Map.of(
                                        "title", program.title(), "code", program.code(), "claim", program.claim()))
                                .toList());
    }

    private Map<String, Object> entry(Student student, Entry entry) {
        return Map.of(
                "prompt", Student.promptOf(entry),
                "text", entry.text(),
                "date", Chapter.date(entry.updated(), zone),
                "picture",
                        student.submission()
                                .work()
                                .runOf(entry)
                                .map(KeptRun::picture)
                                .orElse(""));
    }

    private Map<String, Object> question(QuestionResult question) {
        ProseHtml prose = prose(question.lesson());
        return Map.of(
                "lesson",
                question.lesson().title(),
                "html",
                prose.markdown(question.ask()),
                "note",
                question.note(),
                "summary",
                question.spread().summary(),
                "shares",
                shares(question.spread(), prose));
    }

    private Map<String, Object> prediction(PredictionResult result) {
        ProseHtml prose = prose(result.lesson());
        return Map.of(
                "lesson",
                result.lesson().title(),
                "html",
                prose.markdown(result.prediction().ask()),
                "summary",
                result.spread().summary(),
                "shares",
                shares(result.spread(), prose),
                "svg",
                svg("The true run, with the class's predictions", pen -> TrueRun.paint(pen, result)));
    }

    private static List<Map<String, Object>> shares(Spread spread, ProseHtml prose) {
        return spread.shares().stream()
                .map(share -> Map.<String, Object>of(
                        "html",
                        prose.inline(share.answer()),
                        "verdict",
                        share.verdict(),
                        "count",
                        share.count(),
                        "share",
                        100 * share.count() / Math.max(1, spread.answered()),
                        "who",
                        String.join(", ", share.students())))
                .toList();
    }

    private Map<String, Object> misconception(MisconceptionResult idea) {
        List<Map<String, Object>> remedy = idea.remedy().stream()
                .map(found -> Map.<String, Object>of(
                        "label",
                        found.label(),
                        "lesson",
                        found.lesson().title(),
                        "id",
                        found.lesson().id(),
                        "svg",
                        found.block()
                                .simulator()
                                .map(card -> svg(found.label(), pen -> TrueRun.paintRun(pen, card, List.of())))
                                .orElse("")))
                .toList();
        return Map.of(
                "number",
                report.misconceptions().indexOf(idea) + 1,
                "title",
                idea.title(),
                "summary",
                idea.summary(),
                "who",
                String.join(", ", idea.students()),
                "share",
                100 * idea.students().size() / Math.max(1, idea.asked()),
                "remedy",
                remedy);
    }

    private Map<String, Object> gain(Gain gain) {
        return Map.of(
                "summary",
                gain.summary(),
                "meaning",
                Gain.MEANING,
                "changes",
                gain.questions().stream()
                        .map(change -> Map.of(
                                "html",
                                prose(change.before().lesson())
                                        .inline(change.before().ask()),
                                "before",
                                change.before().spread().summary(),
                                "after",
                                change.after().spread().summary()))
                        .toList());
    }

    /** As an image, each picture keeps its ids to itself. */
    private static String svg(String description, Consumer<Pen> drawing) {
        String svg = SvgPen.draw(TrueRun.AREA, Theme.LIGHT, description, drawing);
        return "<img class=\"run\" alt=\"" + Html.escape(description) + "\" src=\"data:image/svg+xml;base64,"
                + Base64.getEncoder().encodeToString(svg.getBytes(StandardCharsets.UTF_8)) + "\">";
    }

    private ProseHtml prose(Course.Listing lesson) {
        return new ProseHtml(course, course.lesson(lesson));
    }
}
