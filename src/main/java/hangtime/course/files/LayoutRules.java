package hangtime.course.files;

import static hangtime.course.files.Rewrite.Proof.COMPLAINT_CHANGES;
import static hangtime.course.files.Rewrite.Proof.ITEM_PASSES;
import static hangtime.course.files.Rewrite.Proof.KEY_IS_READ;
import static hangtime.course.files.Rewrite.Proof.LINES_PASS;

import hangtime.text.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The usual mistakes in where a line stands. Each rule only guesses, and {@link Diagnosis} tries the guess. */
final class LayoutRules {
    private static final int LONGEST_RUN = 12;

    private LayoutRules() {}

    /** Moves a line, alone or with those that follow it, to each column where it could line up with one above. */
    static Stream<Rewrite> indent(Draft draft, int at) {
        DraftLine line = draft.line(at);
        if (line.key().isEmpty() && !line.isItem()) {
            return Stream.empty();
        }
        return IntStream.concat(
                        IntStream.of(0), IntStream.range(0, at).flatMap(above -> columns(draft.line(above), line)))
                .distinct()
                .filter(column -> column != line.indent()
                        && (line.indent() > 0 || column != draft.line(0).indent()))
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(column -> Math.abs(column - line.indent()))
                        .thenComparing(Comparator.reverseOrder()))
                .flatMap(column -> IntStream.concat(IntStream.of(at + 1), ends(draft, at))
                        .distinct()
                        .mapToObj(end -> shifted(draft, at, end, column)));
    }

    private static IntStream columns(DraftLine above, DraftLine moved) {
        if (above.opensGroup()) {
            return moved.isItem() ? IntStream.of(above.column() + 2) : IntStream.of(above.column(), above.column() + 2);
        } else if (moved.isItem()) {
            return above.isItem() ? IntStream.of(above.indent()) : IntStream.empty();
        }
        return above.key().isEmpty() ? IntStream.empty() : IntStream.of(above.column());
    }

    /** Where this entry ends, and each of those after it at the same depth. */
    private static IntStream ends(Draft draft, int at) {
        int indent = draft.line(at).indent();
        return IntStream.iterate(at, next -> next < draft.lines().size(), draft::endOfEntry)
                .filter(next -> !draft.line(next).isEmpty())
                .takeWhile(next -> draft.line(next).indent() == indent)
                .map(draft::endOfEntry)
                .limit(LONGEST_RUN);
    }

    private static Rewrite shifted(Draft draft, int at, int end, int column) {
        DraftLine line = draft.line(at);
        List<String> text = draft.with(at, end, draft.rewritten(at, end, each -> each.shifted(column - line.indent())));
        Draft moved = Draft.of(String.join("\n", text), draft.firstLine(), draft.unknown());
        int parent = moved.parent(at);

        String mistake;
        if (line.isItem()) {
            mistake = "The hyphens of a list must line up, so this one needs %3$s before it.";
        } else if (column == 0) {
            mistake = "\"%1$s\" is indented too far. It starts at the left edge, with no spaces before it.";
        } else if (parent < 0 || !moved.line(parent).opensGroup()) {
            mistake = "\"%1$s\" must line up with the lines above it, so it needs %3$s before it.";
        } else {
            mistake = "\"%1$s\" belongs under \"%2$s\", so it needs %3$s before it.";
        }
        return new Rewrite(
                mistake.formatted(line.key(), moved.line(parent).key(), Numbers.counted(column, "space")),
                text,
                line.isItem() ? ITEM_PASSES : KEY_IS_READ);
    }

    /** Text that goes on at the left edge. */
    static Stream<Rewrite> carriedOn(Draft draft, int at) {
        DraftLine line = draft.line(at);
        int start = draft.above(at);
        while (start > 0 && draft.line(start).isLoose()) {
            start = draft.above(start);
        }
        DraftLine head = draft.line(start);
        int by = (head.key().isEmpty() ? head.indent() : head.column()) + 2 - line.indent();
        if (start < 0 || by <= 0 || !(line.isLoose() || (head.opensVerbatim() && start == at - 1))) {
            return Stream.empty();
        }
        int end = draft.endOfRun(at, next -> !next.hasKey() && !next.isItem());
        return Stream.of(new Rewrite(
                "Text that carries on from the line above must be indented further than that line.",
                draft.with(at, end, draft.rewritten(at, end, each -> each.shifted(by))),
                LINES_PASS));
    }

    /** A hyphen too many, or one too few. */
    static Stream<Rewrite> hyphen(Draft draft, int at) {
        DraftLine line = draft.line(at);
        boolean startsItem = line.body().matches("(?:text|id|label|measure|answer|title): .*|\\{.*}");
        if (line.isItem() && (!line.hasKey() || draft.parent(at) < 0)) {
            return Stream.empty();
        } else if (line.isItem() && draft.line(draft.parent(at)).key().matches("set|add|vary|solution|sim")) {
            int end = draft.endOfEntry(draft.parent(at));
            return Stream.of(new Rewrite(
                    "The lines under \"%s\" have no hyphens."
                            .formatted(draft.line(draft.parent(at)).key()),
                    draft.with(
                            at,
                            end,
                            draft.rewritten(at, end, each -> each.lead().replace('-', ' ') + each.body())),
                    COMPLAINT_CHANGES));
        } else if (line.isItem()) {
            return Stream.of(new Rewrite(
                    "A hyphen starts a new item of a list, and \"%s\" is not one.".formatted(line.key()),
                    draft.with(at, line.lead().replace('-', ' ') + line.body()),
                    KEY_IS_READ));
        }
        return IntStream.of(line.indent() - 2, line.indent())
                .filter(indent -> startsItem && indent >= 0 && line.indent() > 0)
                .mapToObj(indent -> new Rewrite(
                        "This line starts a new item of the list, so it needs a hyphen.",
                        draft.with(at, " ".repeat(indent) + "- " + line.body()),
                        KEY_IS_READ));
    }

    /** Choices straight after the question. */
    static Stream<Rewrite> noHeading(Draft draft, int at) {
        return draft.line(at).isItem() && draft.line(draft.above(at)).text().matches("(?:ask|question): .+")
                ? Stream.of(new Rewrite(
                        "A list of choices needs \"choices:\" on the line above it.",
                        draft.with(at, at, List.of("choices:")),
                        COMPLAINT_CHANGES))
                : Stream.empty();
    }

    /** A plain choice with more lines under it. */
    static Stream<Rewrite> bareChoice(Draft draft, int at) {
        DraftLine choice = draft.line(at);
        DraftLine next = draft.line(at + 1);
        if (!choice.isItem() || choice.hasKey() || !next.hasKey() || next.isItem() || next.indent() == 0) {
            return Stream.empty();
        }
        String key = switch (draft.line(draft.parent(at)).key()) {
            case "buttons", "compare" -> "label";
            case "mistakes", "accept", "answers" -> "answer";
            case "parts" -> "title";
            default -> "text";
        };
        String words = choice.key().isEmpty() ? choice.body() : DraftLine.quoted(choice.body());
        return Stream.of(new Rewrite(
                "An item that has \"%s\" under it needs \"%s:\" before its own words.".formatted(next.key(), key),
                draft.with(at, choice.lead() + key + ": " + words),
                LINES_PASS));
    }

    /** A key that belongs to a group elsewhere in the block, or to the block itself. */
    static Stream<Rewrite> elsewhere(Draft draft, int at) {
        DraftLine line = draft.line(at);
        if (!line.hasKey() || line.isItem() || draft.unknown().isEmpty()) {
            return Stream.empty();
        }
        Stream<Rewrite> out = Stream.of(new Rewrite(
                        "\"%s\" belongs to the whole block, so it goes after the indented lines, at the left edge."
                                .formatted(line.key()),
                        moved(draft, at, draft.endOfRun(at, next -> next.indent() > 0 || next.isItem()), 0),
                        KEY_IS_READ))
                .filter(any -> line.indent() > 0);
        Stream<Rewrite> in = draft.where(group -> group.key().matches("sim|set"))
                .filter(group -> group < at || group >= draft.endOfEntry(at))
                .mapToObj(group -> new Rewrite(
                        "\"%s\" belongs under \"%s\"."
                                .formatted(line.key(), draft.line(group).key()),
                        movedUnder(draft, at, group),
                        KEY_IS_READ));
        Stream<Rewrite> wrapped = Stream.of("set", "sim")
                .flatMap(group -> ends(draft, at).mapToObj(end -> {
                    List<String> lines = new ArrayList<>(List.of(line.lead() + group + ":"));
                    lines.addAll(draft.rewritten(at, end, each -> each.shifted(2)));
                    return new Rewrite(
                            "\"%s\" belongs under \"%s\".".formatted(line.key(), group),
                            draft.with(at, end, lines),
                            KEY_IS_READ);
                }));
        return Stream.of(out, in, wrapped).flatMap(rewrites -> rewrites);
    }

    private static List<String> movedUnder(Draft draft, int at, int group) {
        DraftLine head = draft.line(group);
        if (head.opensGroup()) {
            return moved(
                    draft, at, draft.endOfEntry(group), draft.line(group + 1).indent());
        }
        String entry = ", " + draft.line(at).body() + "}";
        List<String> text = draft.with(group, head.text().replaceFirst(" *} *$", Matcher.quoteReplacement(entry)));
        if (head.value().endsWith("}")) {
            text.remove(at);
        }
        return text;
    }

    private static List<String> moved(Draft draft, int at, int to, int column) {
        int end = draft.endOfEntry(at);
        List<String> entry = draft.rewritten(
                at, end, each -> each.shifted(column - draft.line(at).indent()));
        List<String> text = draft.with(at, end, List.of());
        text.addAll(to <= at ? to : Math.max(at, to - entry.size()), entry);
        return text;
    }
}
