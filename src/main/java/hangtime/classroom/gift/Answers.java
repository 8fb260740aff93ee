package hangtime.classroom.gift;

import hangtime.text.TypedNumber;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Turns what stands between a question's braces into the keys of a {@code quiz} block. */
final class Answers {
    private static final Pattern TRUTH = Pattern.compile("T|F|(?i:true|false)");
    private static final Pattern MARKUP =
            Pattern.compile("</\\w+>|<(?:br|img)\\b|&#?\\w+;|\\{mlang|^\\[(?:html|markdown|plain|moodle)]");

    private final Excerpt source;
    private final Format format;
    private final Markup markup;
    private final Report report;
    private final Fields quiz;

    Answers(Excerpt source, Format format, Markup markup, Report report, Fields quiz) {
        this.source = source;
        this.format = format;
        this.markup = markup;
        this.report = report;
        this.quiz = quiz;
    }
    /** The kinds are told apart in the order that Moodle uses. */
    void add(String general) {
        String why = general;
        if (source.marks().startsWith("#")) {
            numbers(read(pieces(source.from(1)), true));
        } else if (TRUTH.matcher(source.upTo("#").text()).matches()) {
            // The first feedback is for the wrong answer, whichever that is.
            Excerpt feedback = source.after("#");
            quiz.with("answer", String.valueOf(source.text().regionMatches(true, 0, "t", 0, 1)))
                    .with("why-not", markdown(feedback.upTo("#")));
            why = (markdown(feedback.after("#")) + "\n\n" + general).strip();
        } else if (source.marks().contains("~")) {
            new Choices(source, this::markdown, report).addTo(quiz, read(pieces(source), false));
        } else if (areMatches(source.answers())) {
            pairs(pieces(source));
        } else {
            words(read(pieces(source), true));
        }
        quiz.with("why", why);
    }

    private List<Excerpt> pieces(Excerpt answers) {
        List<Excerpt> pieces = answers.trim().answers();
        StrayMarks.report(pieces, report);
        return pieces;
    }

    private static List<Answer> read(List<Excerpt> pieces, boolean typed) {
        return pieces.stream().map(piece -> Answer.of(piece, typed)).toList();
    }

    /** Moodle exports a short answer with a weight, and any arrow in it or in its feedback is text. */
    private static boolean areMatches(List<Excerpt> pieces) {
        return pieces.stream().anyMatch(piece -> piece.marks().startsWith("=") && !Answer.hasWeight(piece))
                && (pieces.stream().anyMatch(piece -> piece.upTo("#").marks().contains("->"))
                        || (pieces.size() > 1
                                && pieces.stream()
                                        .allMatch(piece -> piece.marks().contains("->"))));
    }

    private void pairs(List<Excerpt> pieces) {
        Labels labels = new Labels(report);
        List<Object> pairs = new ArrayList<>();
        List<String> distractors = new ArrayList<>();
        for (Excerpt piece : pieces) {
            if (!piece.marks().startsWith("=") || !piece.marks().contains("->")) {
                throw piece.problem("Each answer of a matching question is written =prompt -> match.");
            }
            // Moodle exports its own arrow between spaces, and leaves those in the text as they are.
            String arrow = piece.marks().contains(" -> ") ? " -> " : "->";
            String prompt = markdown(piece.from(1).upTo(arrow));
            String match = present(piece.after(arrow).words(), piece);
            warnOfPair(piece, arrow, match);
            if (prompt.isEmpty()) {
                distractors.add(match);
            } else {
                pairs.add(labels.next(prompt, piece).with("match", match).map());
            }
        }
        if (pairs.isEmpty()) {
            throw source.problem("A matching question needs a prompt before at least one ->.");
        }
        quiz.with("pairs", pairs).with("distractors", distractors);
    }

    private void warnOfPair(Excerpt piece, String arrow, String match) {
        if (piece.after(arrow).marks().contains("#") || Answer.hasWeight(piece)) {
            report.warn(
                    piece.line(),
                    "A matching question has no feedback or weights, so the # or % here is kept as text.");
        }
        if (piece.after(arrow).marks().contains(arrow)) {
            report.warn(
                    piece.line(), "This pair has several arrows, and its match is read as \"%s\".".formatted(match));
        }
        if (MARKUP.matcher(match).find() || Formulas.FORMULA.matcher(match).find()) {
            report.warn(
                    piece.line(), "A match is plain text, so \"%s\" is shown just as it is written.".formatted(match));
        }
    }

    private void words(List<Answer> answers) {
        Answer.needOneRight(answers, source);
        if (!answers.get(0).hasEquals()) {
            report.warn(
                    source.line(),
                    "\"%s\" has no = before it, and is read as the answer to type. If these braces are text, write \\{ and \\}."
                            .formatted(answers.get(0).text().words()));
        }
        List<Object> accepted = new ArrayList<>();
        for (Answer answer : answers) {
            String text = format.of(answer.text()).body(answer.text()).words();
            accepted.add(earning(new Fields().with("answer", present(text, answer.text())), answer)
                    .item());
        }
        quiz.with("accept", accepted);
    }

    private void numbers(List<Answer> answers) {
        List<Answer> ranges = answers.stream()
                .takeWhile(answer -> !answer.text().words().matches("\\*?"))
                .toList();
        Answer.needOneRight(ranges, source);
        List<Object> earners = new ArrayList<>();
        ranges.forEach(
                answer -> earners.add(earning(range(answer.text()), answer).map()));
        quiz.with("answers", earners);
        if (ranges.size() < answers.size()) {
            Answer anyOther = answers.get(ranges.size());
            quiz.with("otherwise", markdown(anyOther.feedback()));
            if (anyOther.percent().signum() > 0) {
                report.warn(
                        anyOther.text().line(),
                        "The answer for any other number keeps its feedback, but earns no credit.");
            }
            for (Answer late : answers.subList(ranges.size() + 1, answers.size())) {
                report.warn(
                        late.text().line(),
                        "This answer is left out, because the one for any other number comes before it.");
            }
        }
    }

    private static Fields range(Excerpt text) {
        String[] ends = text.words().split("\\.\\.", 2);
        if (ends.length == 2) {
            if (number(ends[0], text) > number(ends[1], text)) {
                throw text.problem("A range runs from the lower number to the higher.");
            }
            return new Fields().with("from", ends[0].strip()).with("to", ends[1].strip());
        }
        String[] parts = text.words().split(":", 2);
        String within = parts.length == 1 || parts[1].isBlank() ? "0" : parts[1].strip();
        number(parts[0], text);
        if (number(within, text) < 0) {
            throw text.problem("A tolerance cannot be negative.");
        }
        return new Fields().with("answer", parts[0].strip()).with("within", within);
    }

    private static double number(String text, Excerpt where) {
        return where.checked(() -> TypedNumber.parse(text, ""));
    }

    private Fields earning(Fields fields, Answer answer) {
        return fields.with("credit", answer.earnsAll() ? "" : answer.credit()).with("why", markdown(answer.feedback()));
    }

    private static String present(String text, Excerpt where) {
        if (text.isEmpty()) {
            throw Answer.emptyAt(where);
        }
        return text;
    }

    private String markdown(Excerpt text) {
        return markup.toMarkdown(text, format);
    }
}
