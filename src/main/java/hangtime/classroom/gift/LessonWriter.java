package hangtime.classroom.gift;

import static java.util.stream.Collectors.joining;

import hangtime.course.files.Yaml;
import hangtime.course.task.Quiz;
import hangtime.text.BadInputException;
import hangtime.text.BadLineException;
import hangtime.text.PlainText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Writes a bank's passages as a lesson's blocks. A passage that cannot be read is reported, and the rest go on. */
final class LessonWriter {
    private final Report report;
    private final Markup markup;
    private final Ids ids;
    private final SizeLimit size = new SizeLimit();
    private final List<String> blocks = new ArrayList<>();
    private int questions;

    LessonWriter(String title, List<Passage> passages, Report report) {
        this.report = report;
        markup = new Markup(report);
        ids = new Ids(passages.stream().map(LessonWriter::candidates));
        Fields front = new Fields().with("id", Ids.slug(title, "questions")).with("title", title);
        add("---\n" + front.yaml() + "\n---");
        for (Passage passage : passages) {
            try {
                passage.source().checked(() -> blocksOf(passage)).forEach(this::add);
            } catch (BadLineException unreadable) {
                report.error(unreadable.line(), unreadable.reason() + " The question is left out.");
            }
        }
    }

    private void add(String block) {
        size.add(block + (blocks.isEmpty() ? "\n" : "\n\n"));
        blocks.add(block);
    }

    String markdown() {
        return String.join("\n\n", blocks) + "\n";
    }

    int questions() {
        return questions;
    }

    private static List<String> candidates(Passage passage) {
        try {
            Parts parts = Parts.of(passage.source());
            return parts.answers() == null ? List.of() : Ids.candidates(passage, parts);
        } catch (BadInputException reportedWhenWritten) {
            return List.of();
        }
    }

    private List<String> blocksOf(Passage passage) {
        Excerpt source = passage.source();
        if (source.text().startsWith(Passage.CATEGORY)) {
            return heading(source.from(Passage.CATEGORY.length()).words());
        }
        Parts parts = Parts.of(source);
        if (parts.bareFormulas()) {
            report.warn(
                    source.line(),
                    "The braces in this question's formulas are read as TeX. Moodle needs them written \\{ and \\}.");
        }
        String stem = markup.toMarkdown(parts.stem(), Format.MOODLE);
        String ask = stem.isEmpty() ? PlainText.asMarkdown(parts.title()) : stem;
        if (ask.isEmpty()) {
            throw source.problem("This question has no text.");
        }
        Excerpt answers = parts.answers();
        String block = answers == null ? ask : question(passage, parts, ask, answers);
        List<String> tags = passage.tags();
        if (!tags.isEmpty()) {
            String named = String.join(", ", tags);
            report.warn(source.line(), "Lessons have no tags, so these are kept only in a comment: " + named + ".");
        }
        // Moodle hides a title from students, and it may give the answer away.
        String labels = tags.stream().map(tag -> " [tag:" + tag + "]").collect(joining());
        String note = (parts.title() + labels).strip();
        return List.of(note.isEmpty() ? block : "<!-- " + note.replace(">", "&gt;") + " -->\n" + block);
    }

    private String question(Passage passage, Parts parts, String ask, Excerpt answers) {
        List<String> candidates = Ids.candidates(passage, parts);
        String id = ids.take(candidates);
        if (!id.equals(candidates.get(0)) && !(passage.id() + parts.title()).isEmpty()) {
            report.warn(
                    passage.source().line(),
                    "Another question has the same name. Give each a ::title:: of its own, so that saved work stays with it when it is edited.");
        }
        Format format = Format.MOODLE.of(parts.stem());
        String general = markup.toMarkdown(parts.general(), format);
        Fields fields = new Fields().with("id", id).with("ask", ask);
        if (!answers.isEmpty()) {
            new Answers(answers, format, markup, report, fields).add(general);
        }
        String yaml = fields.yaml();
        String block =
                answers.isEmpty() ? PlainText.fenced("journal", yaml) + afterword(general, parts) : quiz(yaml, answers);
        questions++;
        return block;
    }
    /** The lesson's own reader has the last word, so that no imported block is an error card. */
    private static String quiz(String yaml, Excerpt answers) {
        try {
            Quiz.read(Yaml.parse("quiz block", yaml, 1));
        } catch (BadInputException refused) {
            throw answers.problem(refused.reason());
        }
        return PlainText.fenced("quiz", yaml);
    }

    private String afterword(String feedback, Parts essay) {
        if (feedback.isEmpty()) {
            return "";
        }
        report.warn(
                essay.general().line(),
                "A journal prompt has no feedback, so this is in a fold under it that students can open at any time.");
        return "\n\n<details><summary>When you have written your answer</summary>\n\n" + feedback + "\n\n</details>";
    }
    /** A category is a path, in which {@code //} is a slash and the first steps only say where Moodle keeps it. */
    private static List<String> heading(String category) {
        String path = Arrays.stream(category.split("(?<!/)/(?!/)", -1))
                .map(String::strip)
                .dropWhile(step -> step.matches("\\$\\w+\\$|top"))
                .filter(step -> !step.isEmpty())
                .map(step -> step.replace("//", "/"))
                .collect(joining(": "));
        return path.isEmpty() ? List.of() : List.of("## " + PlainText.asMarkdown(path));
    }
}
