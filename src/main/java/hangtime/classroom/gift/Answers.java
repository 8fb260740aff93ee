package hangtime.classroom.gift;

import hangtime.course.quiz.ChoiceKey;
import hangtime.text.TypedNumber;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Turns what stands between a question's braces into the keys of a {@code quiz} block. */
final class Answers {
    private static final Pattern TRUTH = Pattern.compile("T|F|(?i:true|false)");
    private final Excerpt source;
    private final Format format;
    private final Report report;
    private final Fields quiz;
    private final Map<String, Integer> textsSeen = new HashMap<>();

    Answers(Excerpt source, Format format, Report report, Fields quiz) {
        this.source = source;
        this.format = format;
        this.report = report;
        this.quiz = quiz;
    }
    /** The kinds are told apart in the order that Moodle uses. */
    void add(String general) {
        String why = general;
        if (source.marks().startsWith("#")) {
            numbers(read(source.from(1)));
        } else if (TRUTH.matcher(source.upTo("#").text()).matches()) {
            // The first feedback is for the wrong answer, whichever that is.
            Excerpt feedback = source.after("#");
            quiz.with("answer", String.valueOf(source.text().regionMatches(true, 0, "t", 0, 1)))
                    .with("why-not", markdown(feedback.upTo("#")));
            why = (markdown(feedback.after("#")) + "\n\n" + general).strip();
        } else if (source.marks().contains("~")) {
            choices(read(source));
        } else if (source.marks().contains("=") && source.marks().contains("->")) {
            pairs(pieces(source));
        } else {
            words(read(source));
        }
        quiz.with("why", why);
    }

    private List<Answer> read(Excerpt answers) {
        return pieces(answers).stream().map(Answer::of).toList();
    }

    private List<Excerpt> pieces(Excerpt answers) {
        List<Excerpt> pieces = answers.trim().answers();
        Map<Integer, Long> onLine =
                pieces.stream().collect(Collectors.groupingBy(Excerpt::line, Collectors.counting()));
        onLine.forEach((line, count) -> {
            if (count > 1 && onLine.size() > 1) {
                report.warn(
                        line,
                        "An = or ~ within this line starts another answer, as it does in Moodle. If it is text, write \\= or \\~.");
            }
        });
        return pieces;
    }

    private void choices(List<Answer> answers) {
        boolean several = answers.stream().noneMatch(Answer::right);
        double total = answers.stream()
                .mapToDouble(answer -> Math.max(0, answer.percent().doubleValue()))
                .sum();
        if (answers.size() < 2) {
            throw source.problem("A multiple-choice question needs at least two answers.");
        }
        if (!several) {
            needOneRight(answers);
        } else if (total / 100 < ChoiceKey.NEARLY_ALL) {
            throw source.problem("No answer is marked =, and the weights do not add up to 100%.");
        }
        List<Object> choices = new ArrayList<>();
        for (Answer answer : answers) {
            Fields choice = named(markdown(answer.text()), answer.text());
            if (answer.earnsAll() && !several) {
                choice.with("correct", "true");
            } else if (answer.percent().signum() != 0) {
                choice.with("credit", answer.credit());
            }
            choices.add(choice.with("why", markdown(answer.feedback())).item());
        }
        if (several || answers.stream().filter(Answer::earnsAll).count() > 1) {
            quiz.with("several", String.valueOf(several));
        }
        quiz.with("choices", choices);
    }
    /** A choice or a prompt. Its text is its id, so a repeat needs one of its own. */
    private Fields named(String text, Excerpt where) {
        int count = textsSeen.merge(present(text, where).replaceAll("\\s+", " "), 1, Integer::sum);
        if (count > 1) {
            report.warn(where.line(), "This answer has the same text as an earlier one.");
        }
        return new Fields()
                .with("id", count > 1 ? text + " (" + count + ")" : "")
                .with("text", text);
    }

    private void pairs(List<Excerpt> pieces) {
        List<Object> pairs = new ArrayList<>();
        List<String> distractors = new ArrayList<>();
        for (Excerpt piece : pieces) {
            if (!piece.marks().startsWith("=") || !piece.marks().contains("->")) {
                throw piece.problem("Each answer of a matching question is written =prompt -> match.");
            }
            String prompt = markdown(piece.from(1).upTo("->"));
            String match = present(piece.after("->").words(), piece);
            if (piece.after("->").marks().contains("#")
                    || piece.from(1).trim().marks().startsWith("%")) {
                report.warn(
                        piece.line(),
                        "A matching question has no feedback or weights, so the # or % here is kept as text.");
            }
            if (prompt.isEmpty()) {
                distractors.add(match);
            } else {
                pairs.add(named(prompt, piece).with("match", match).map());
            }
        }
        if (pairs.isEmpty()) {
            throw source.problem("A matching question needs a prompt before at least one ->.");
        }
        quiz.with("pairs", pairs).with("distractors", distractors);
    }

    private void words(List<Answer> answers) {
        needOneRight(answers);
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
        needOneRight(ranges);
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

    private void needOneRight(List<Answer> answers) {
        if (answers.stream().noneMatch(Answer::earnsAll)) {
            throw source.problem("No answer earns 100%.");
        }
    }

    private static String present(String text, Excerpt where) {
        if (text.isEmpty()) {
            throw where.problem("This answer is empty. Write \\= and \\~ for those signs as text.");
        }
        return text;
    }

    private String markdown(Excerpt text) {
        return Markup.toMarkdown(text, format, report);
    }
}
