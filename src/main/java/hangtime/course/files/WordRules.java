package hangtime.course.files;

import static hangtime.course.files.Rewrite.Proof.COMPLAINT_CHANGES;
import static hangtime.course.files.Rewrite.Proof.LINES_PASS;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The usual mistakes in what a block says. Each rule only guesses, and {@link Diagnosis} tries the guess. */
final class WordRules {
    private static final Pattern STARRED =
            Pattern.compile("(?i)\\*([^*]+)|([^*]+)(?:\\*|✓|✔|[(\\[](?:correct|right)[)\\]])");

    /** A way to write a number's answer on paper, and the lines that say the same in a block. */
    private record OnPaper(String pattern, String lines, String mistake) {}

    private static final String TOLERANCE = "A tolerance has a line of its own.";
    private static final List<OnPaper> ANSWERS_ON_PAPER = List.of(
            new OnPaper("([-\\d.,]+) *(?:±|\\+/-) *([\\d.,]+)( (?!x)\\p{L}.*)", "answer: $1$3\nwithin: $2", TOLERANCE),
            new OnPaper("(.+?) *(?:±|\\+/-) *(.+)", "answer: $1\nwithin: $2", TOLERANCE),
            new OnPaper(
                    "(?:between |from )?(.+?) (?:to|and) (.+)",
                    "answer:\n  from: $1\n  to: $2",
                    "A range has a \"from\" and a \"to\"."),
            new OnPaper(".*= *([^=]+)", "answer: $1", "An answer is only what follows the equals sign."),
            new OnPaper(
                    "([-\\d.,]+) (\\p{L}{3,})", "answer: $1\nunit: $2", "A unit of your own has a line of its own."));

    private WordRules() {}

    /** A name that is misspelt, or is another word for a real one. */
    static Stream<Rewrite> name(Draft draft, int at) {
        return draft.unknown().stream()
                .flatMap(unknown -> unknown.meant().stream()
                        .flatMap(meant -> Pattern.compile("(?<![\\w-])" + Pattern.quote(unknown.name()) + "(?![\\w-])")
                                .matcher(draft.line(at).text())
                                .results()
                                .map(word -> new Rewrite(
                                        unknown.reason(),
                                        draft.with(
                                                at,
                                                new StringBuilder(draft.line(at).text())
                                                        .replace(word.start(), word.end(), meant)
                                                        .toString()),
                                        COMPLAINT_CHANGES))));
    }

    static Stream<Rewrite> secondHint(Draft draft, int at) {
        DraftLine first = draft.line(at - 1);
        if (!first.key().equals("hint") || !draft.line(at).key().equals("hint")) {
            return Stream.empty();
        }
        int end = draft.endOfRun(at, line -> line.key().equals("hint"));
        List<String> hints = new ArrayList<>(List.of(first.lead() + "hints:"));
        hints.addAll(draft.rewritten(at - 1, end, hint -> hint.isEmpty() ? "" : hint.lead() + "  - " + hint.value()));
        return Stream.of(new Rewrite(
                "\"hint\" is given twice. Several hints go in a list.", draft.with(at - 1, end, hints), LINES_PASS));
    }

    /** An answer in words, under the key for numbers. */
    static Stream<Rewrite> answerInWords(Draft draft, int at) {
        DraftLine line = draft.line(at);
        if (!line.text().matches("answer: +\\p{L}[\\p{L} ]+")
                || draft.where(other -> other.key().matches("vary|choices|unit|sim"))
                        .findAny()
                        .isPresent()) {
            return Stream.empty();
        }
        return Stream.of(
                line.value().matches("(?i)yes|no")
                        ? new Rewrite(
                                "A question with two sides is answered true or false.",
                                draft.with(
                                        at,
                                        line.withValue(
                                                String.valueOf(line.value().equalsIgnoreCase("yes")))),
                                LINES_PASS)
                        : new Rewrite(
                                "\"answer\" is for a number. An answer in words goes under \"accept\".",
                                draft.with(at, "accept: " + line.value()),
                                LINES_PASS));
    }

    /** {@code 9.8 ± 0.1}, {@code 9.5 to 10}, {@code v = 20} or {@code 3 apples}. */
    static Stream<Rewrite> answerAsOnPaper(Draft draft, int at) {
        DraftLine line = draft.line(at);
        if (!line.text().startsWith("answer: ")) {
            return Stream.empty();
        }
        return ANSWERS_ON_PAPER.stream()
                .filter(form -> line.value().matches(form.pattern()))
                .limit(1)
                .map(form -> new Rewrite(
                        form.mistake(),
                        draft.with(
                                at,
                                at + 1,
                                line.value()
                                        .replaceFirst("^" + form.pattern() + "$", form.lines())
                                        .lines()
                                        .toList()),
                        LINES_PASS));
    }

    /** The right choice, named after the list by its words, its letter or its number. */
    static Stream<Rewrite> answerByLetter(Draft draft, int at) {
        DraftLine answer = draft.line(at);
        int list = draft.where(line -> line.key().matches("choices|answers") && line.indent() == 0)
                .findFirst()
                .orElse(-1);
        if (list < 0
                || list == at
                || answer.indent() > 0
                || !answer.key().matches("(?i)answers?|correct|(correct|right).answer")) {
            return Stream.empty();
        }
        int end = draft.endOfEntry(list);
        String inLine = draft.line(list).value().replaceAll("^\\[|]$", "");
        List<DraftLine> choices = inLine.isEmpty()
                ? draft.lines().subList(list + 1, end)
                : TextRules.partsOfList(inLine)
                        .map(text -> DraftLine.of("  - " + text))
                        .toList();
        List<DraftLine> items = choices.stream().filter(DraftLine::isItem).toList();
        List<Integer> right = named(answer.value(), items);
        if (right.isEmpty() || choices.stream().anyMatch(line -> line.text().contains("correct:"))) {
            return Stream.empty();
        }
        List<String> mended = new ArrayList<>(List.of("choices:"));
        int item = -1;
        for (DraftLine line : choices) {
            if (line.isItem() && right.contains(++item)) {
                mended.add(line.hasKey() ? line.text() : line.lead() + "text: " + line.body());
                mended.add(" ".repeat(line.column()) + "correct: true");
            } else {
                mended.add(line.text());
            }
        }
        List<String> text = draft.with(list, end, mended);
        text.remove(at < list ? at : at + mended.size() - (end - list));
        return Stream.of(new Rewrite(
                "A question with choices has no \"%s\" line. The right choice has \"correct: true\" under it."
                        .formatted(answer.key()),
                text,
                LINES_PASS));
    }

    /** The right choice, marked as it would be on paper. */
    static Stream<Rewrite> starredChoice(Draft draft, int at) {
        DraftLine choice = draft.line(at);
        Matcher starred = STARRED.matcher(TextRules.unquoted(choice.body()));
        if (!choice.isItem()
                || choice.hasKey()
                || !draft.line(draft.parent(at)).key().equals("choices")
                || !starred.matches()) {
            return Stream.empty();
        }
        String words = starred.group(starred.group(1) == null ? 2 : 1).strip();
        return Stream.of(new Rewrite(
                "The right choice is marked by \"correct: true\" under it.",
                draft.with(
                        at,
                        at + 1,
                        List.of(choice.lead() + "text: " + words, " ".repeat(choice.column()) + "correct: true")),
                LINES_PASS));
    }

    static Stream<Rewrite> pair(Draft draft, int at) {
        DraftLine pair = draft.line(at);
        if (!pair.isItem()
                || pair.key().matches("|id|text|match")
                || !draft.line(draft.parent(at)).key().equals("pairs")) {
            return Stream.empty();
        }
        return Stream.of(new Rewrite(
                "Each pair has a \"text\" and a \"match\".",
                draft.with(
                        at,
                        at + 1,
                        List.of(
                                pair.lead() + "text: " + pair.key(),
                                " ".repeat(pair.column()) + "match: " + pair.value())),
                LINES_PASS));
    }

    private static List<Integer> named(String answer, List<DraftLine> items) {
        String wanted = TextRules.unquoted(answer).toLowerCase(Locale.ROOT);
        List<Integer> byWords = IntStream.range(0, items.size())
                .filter(item -> TextRules.unquoted(items.get(item).value()).equalsIgnoreCase(wanted))
                .boxed()
                .toList();
        if (!byWords.isEmpty() || !wanted.matches("[(\\[]?[a-h1-8](?:(?:, ?| and )[a-h1-8]){0,7}[).\\]]?")) {
            return byWords;
        }
        List<Integer> byPlace = Pattern.compile("\\b\\w\\b")
                .matcher(wanted)
                .results()
                .map(mark -> "a1b2c3d4e5f6g7h8".indexOf(mark.group()) / 2)
                .toList();
        return byPlace.stream().allMatch(item -> item < items.size()) ? byPlace : List.of();
    }
}
