package hangtime.course.files;

import hangtime.text.BadInputException;
import hangtime.text.UnknownNameException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the mistake behind a complaint about YAML. The rules guess at it, and each guess is tried on the real parser and
 * reader, so no rule needs to know the grammar or the keys, and no mended line is shown untried.
 */
public final class Diagnosis {
    /** In order of likelihood, which decides between guesses that do equally well. */
    private static final List<BiFunction<Draft, Integer, Stream<Rewrite>>> RULES = List.of(
            TextRules::swap,
            TextRules::hyphens,
            TextRules::colon,
            WordRules::secondHint,
            WordRules::answerByLetter,
            WordRules::answerInWords,
            WordRules::answerAsOnPaper,
            WordRules::starredChoice,
            LayoutRules::noHeading,
            LayoutRules::bareChoice,
            LayoutRules::indent,
            WordRules::name,
            WordRules::pair,
            TextRules::secondSentence,
            LayoutRules::hyphen,
            LayoutRules::elsewhere,
            TextRules::quotesInBrackets,
            TextRules::quotes,
            LayoutRules::carriedOn);

    private static final int LONGEST_TEXT = 20_000;
    private static final int MOST_LINES = 400;
    private static final int LONGEST_LINE = 2000;
    private static final int MOST_GUESSES = 120;

    /** How well a guess does, best first. */
    private enum Result {
        ALL_READS,
        LINES_PASS,
        GETS_FURTHER,
        FAILS
    }

    private record Guess(int at, Rewrite rewrite, Mend mend) {}

    private final String name;
    private final List<String> written;
    private final int firstLine;
    private final Consumer<Yaml> reader;
    private final Slip complaint;
    private final Draft draft;
    /** How many lines from the top are valid YAML. */
    private final int valid;

    private Diagnosis(String name, String text, int firstLine, Consumer<Yaml> reader, BadInputException cause) {
        this.name = name;
        this.written = text.lines().toList();
        this.firstLine = firstLine;
        this.reader = reader;
        this.complaint = Slip.of(firstLine, cause);
        this.draft = Draft.of(
                text,
                firstLine,
                Stream.of(cause, cause.getCause())
                        .filter(UnknownNameException.class::isInstance)
                        .map(UnknownNameException.class::cast)
                        .findFirst());
        this.valid = IntStream.iterate(written.size(), lines -> lines > 0, lines -> lines - 1)
                .filter(lines -> parses(written.subList(0, lines)))
                .findFirst()
                .orElse(0);
    }

    /**
     * Explains why {@link Yaml#read} failed, or passes its complaint on if no rule does better.
     *
     * @param reader reads as the one that failed did, but keeps nothing, since it is tried on many guesses
     */
    public static Slip of(BadInputException cause, String name, String text, int firstLine, Consumer<Yaml> reader) {
        boolean tooLong = text.length() > LONGEST_TEXT
                || text.lines().count() > MOST_LINES
                || text.lines().anyMatch(line -> line.length() > LONGEST_LINE);
        return tooLong || text.isBlank()
                ? Slip.of(firstLine, cause)
                : new Diagnosis(name, text, firstLine, reader, cause).slip();
    }

    private Slip slip() {
        if (isValid() && !complaintAbout(written).equals(Optional.of(complaint))) {
            return lacksOnlyAnId() ? withAnId() : complaint;
        }
        Result best = Result.FAILS;
        Slip slip = complaint;
        for (Guess guess : guesses()) {
            Result result = tried(guess);
            if (result.compareTo(best) < 0) {
                best = result;
                slip = new Slip(firstLine + guess.at(), guess.rewrite().mistake(), guess.mend());
            }
            if (best == Result.ALL_READS) {
                break;
            }
        }
        return slip;
    }

    private boolean isValid() {
        return valid == written.size();
    }

    /** The first line that is not valid YAML, or else the one that the reader complained of. */
    private int suspect() {
        return isValid() ? complaint.line() - firstLine : valid;
    }

    /** A parser trips at the mistake or soon after it. A reader blames a line, its twin, or the head of its group. */
    private boolean mayBeAtFault(int at) {
        int suspect = suspect();
        if (!isValid()) {
            return at <= suspect
                    && (at >= suspect - 3 || at == draft.parent(suspect) || at == draft.parent(suspect) + 1);
        }
        return suspect == 0
                || (at >= suspect && at <= draft.endOfEntry(suspect))
                || (draft.line(at).hasKey()
                        && draft.line(at).lead().isEmpty()
                        && draft.line(at).key().equals(draft.line(suspect).key()));
    }

    private List<Guess> guesses() {
        int suspect = suspect();
        List<Guess> guesses = new ArrayList<>();
        draft.where(line -> !line.isEmpty())
                .filter(at -> mayBeAtFault(at) && !draft.isVerbatim(at))
                .boxed()
                .sorted(Comparator.comparingInt(at -> Math.abs(at - suspect)))
                .forEach(at -> RULES.stream()
                        .flatMap(rule -> rule.apply(draft, at))
                        .map(rewrite -> new Guess(at, rewrite, Mend.between(draft.texts(), rewrite.text(), firstLine)))
                        .filter(guess -> !guess.mend().lines().isEmpty())
                        .limit(MOST_GUESSES - guesses.size())
                        .forEach(guesses::add));
        // Moving a line can make almost anything valid, so a line that is mended where it stands comes first.
        guesses.sort(Comparator.comparing(
                guess -> !isValid() && guess.rewrite().proof().isForAMove()));
        return guesses;
    }

    private Result tried(Guess guess) {
        Mend mend = guess.mend();
        List<String> text = mend.appliedTo(written, firstLine);
        int end = mend.line() - firstLine + mend.lines().size();
        boolean whole = parses(text);
        if (!whole) {
            // A later line may have a mistake of its own, so the guess is judged on the lines down to here.
            text = text.subList(0, Math.max(end, Math.min(text.size(), suspect() + 1 + text.size() - written.size())));
            if (isValid() || !parses(text)) {
                return Result.FAILS;
            }
        }
        Rewrite.Proof proof = guess.rewrite().proof();
        DraftLine line = draft.line(guess.at());
        // Indenting can also hide a faulty line, by making it part of the text above.
        if (proof == Rewrite.Proof.ITEM_PASSES && isValid() && !line.hasKey()) {
            return Result.FAILS;
        }
        Optional<Slip> left = complaintAbout(text);
        if (left.isEmpty()) {
            boolean hidden = proof == Rewrite.Proof.KEY_IS_READ && isValid() && !readsKey(text, line, mend);
            return hidden ? Result.FAILS : whole ? Result.ALL_READS : Result.LINES_PASS;
        }
        int at = left.get().line() - firstLine;
        if (isValid() && (left.get().message().equals(complaint.message()) || !isAbout(guess))) {
            return proof == Rewrite.Proof.NONE ? Result.GETS_FURTHER : Result.FAILS;
        }
        boolean passes = at < mend.line() - firstLine || at >= end;
        if (proof == Rewrite.Proof.KEY_IS_READ) {
            passes = passes && at != end && readsKey(text, line, mend);
        }
        if (passes) {
            return Result.LINES_PASS;
        }
        return !isValid() || proof.isPlainToSee() ? Result.GETS_FURTHER : Result.FAILS;
    }

    /** A guess about some other line could hide the complaint just by causing an earlier one. */
    private boolean isAbout(Guess guess) {
        return guess.at() == suspect() || guess.rewrite().proof().isPlainToSee();
    }

    /** A reader that stops early says nothing of a key. One that gets as far would complain if the key were misspelt. */
    private boolean readsKey(List<String> text, DraftLine moved, Mend mend) {
        String key = moved.body().replaceFirst("[^\\w-].*", "") + ":";
        return IntStream.range(0, mend.lines().size())
                .filter(index -> mend.lines().get(index).contains(key))
                .limit(1)
                .anyMatch(index -> {
                    int line = mend.line() + index;
                    Mend spoilt = Mend.of(line, mend.lines().get(index).replace(key, "no-such-" + key));
                    return complaintAbout(spoilt.appliedTo(text, firstLine))
                            .filter(slip -> slip.line() == line)
                            .isPresent();
                });
    }

    private boolean lacksOnlyAnId() {
        return failure(written).equals(Optional.of(complaint));
    }

    private Slip withAnId() {
        return new Slip(
                complaint.line(),
                "\"id\" is missing from this %s. It is any short name, under which students' work is saved."
                        .formatted(name),
                new Mend(firstLine, 0, List.of(idLine())));
    }

    private String idLine() {
        return " ".repeat(draft.line(0).indent()) + "id: task-" + firstLine;
    }

    /** First drafts often lack an id, and that complaint would hide all others. */
    private Optional<Slip> complaintAbout(List<String> text) {
        Optional<Slip> asItIs = failure(text);
        if (asItIs.isEmpty() || text.stream().anyMatch(line -> line.matches("(?i)id\\w?\\h*:.*"))) {
            return asItIs;
        }
        Optional<Slip> withId =
                failure(Stream.concat(text.stream(), Stream.of(idLine())).toList());
        return withId.filter(slip -> slip.line() == firstLine + text.size()).isPresent() ? asItIs : withId;
    }

    private Optional<Slip> failure(List<String> text) {
        try {
            Yaml.read(name, String.join("\n", text) + "\n", firstLine, yaml -> {
                reader.accept(yaml);
                return yaml;
            });
            return Optional.empty();
        } catch (BadInputException broken) {
            return Optional.of(Slip.of(firstLine, broken));
        }
    }

    private boolean parses(List<String> text) {
        try {
            return Yaml.read(name, String.join("\n", text), firstLine, Yaml::isMap);
        } catch (BadInputException broken) {
            return text.stream().map(DraftLine::of).allMatch(DraftLine::isEmpty);
        }
    }
}
