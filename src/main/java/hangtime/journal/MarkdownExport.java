package hangtime.journal;

import static java.util.stream.Collectors.joining;

import hangtime.text.PlainText;
import java.time.ZoneId;
import java.util.List;

/** Writes the journal as Markdown in which everything that the student typed stays plain text. */
public final class MarkdownExport {

    private MarkdownExport() {}

    public static String of(String courseTitle, List<Chapter> chapters, ZoneId zone) {
        StringBuilder out = new StringBuilder("# Learning journal: " + escape(courseTitle) + "\n");
        for (Chapter chapter : chapters) {
            out.append("\n## ").append(escape(chapter.title())).append('\n');
            for (Entry entry : chapter.entries()) {
                // A prompt is the lesson's own Markdown, and stays so.
                String heading =
                        entry.prompt().isEmpty() ? "Note" : entry.prompt().replaceAll("\\s+", " ");
                out.append("\n### ").append(heading).append('\n');
                out.append("\n*").append(Chapter.date(entry.updated(), zone)).append("*\n");
                for (String paragraph : entry.text().stripTrailing().split("\\R\\s*\\R", -1)) {
                    out.append('\n')
                            .append(paragraph
                                    .lines()
                                    .map(MarkdownExport::escape)
                                    .collect(joining("  \n")))
                            .append('\n');
                }
            }
        }
        return out.toString();
    }

    /** The student's programs, to go after the journal. */
    public static String of(List<Draft> programs) {
        StringBuilder out = new StringBuilder(programs.isEmpty() ? "" : "\n## Code\n");
        for (Draft program : programs) {
            out.append("\n### ")
                    .append(escape(
                            program.place().lesson() + ": " + program.place().block()))
                    .append("\n\n");
            out.append(PlainText.fenced("java", program.code().stripTrailing())).append('\n');
        }
        return out.toString();
    }

    /** Indentation becomes no-break spaces, which Markdown neither drops nor takes for code. */
    private static String escape(String line) {
        String words = line.stripLeading();
        return "\u00a0".repeat(line.length() - words.length()) + PlainText.lineAsMarkdown(words);
    }
}
