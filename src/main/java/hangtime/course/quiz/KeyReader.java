package hangtime.course.quiz;

import hangtime.course.files.Yaml;
import hangtime.text.Names;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Reads the keys that only a {@code quiz} has: true or false, typed text, ranges of numbers and pairs. */
final class KeyReader {
    /** A kind of question: the key that names it in a block, the others that it may use, and how it is read. */
    private record Kind(String name, List<String> others, BiFunction<KeyReader, Yaml, Key> reader) {}

    private static final List<Kind> KINDS = List.of(
            new Kind("choices", List.of("several", "shuffle"), (keys, block) -> keys.quiz.choiceKey(block)),
            new Kind("answer", List.of("within", "unit", "mistakes", "why-not", "misconception"), KeyReader::answer),
            new Kind("answers", List.of("otherwise"), (keys, block) -> keys.ranges(block, block.get("answers"))),
            new Kind("accept", List.of("case-sensitive"), KeyReader::text),
            new Kind("pairs", List.of("distractors"), KeyReader::match));

    private final QuizReader quiz;
    private final Arithmetic numbers;

    KeyReader(QuizReader quiz, Arithmetic numbers) {
        this.quiz = quiz;
        this.numbers = numbers;
    }

    static Stream<String> blockKeys() {
        return KINDS.stream().flatMap(kind -> Stream.concat(Stream.of(kind.name()), kind.others().stream()));
    }

    Key key(Yaml block) {
        List<Kind> given = KINDS.stream()
                .filter(kind -> block.find(kind.name()).isPresent())
                .toList();
        if (given.size() != 1) {
            List<String> rarer =
                    KINDS.stream().skip(2).map(kind -> '"' + kind.name() + '"').toList();
            throw block.problem(
                    "A question needs either \"choices\" or a numeric \"answer\", and not both. Or it may have just one of %s and %s."
                            .formatted(
                                    String.join(", ", rarer.subList(0, rarer.size() - 1)),
                                    rarer.get(rarer.size() - 1)));
        }
        Key key = given.get(0).reader().apply(this, block);
        onlyWhere(block.find("choices").isPresent(), block, "shuffle", "\"choices\"");
        onlyWhere(key instanceof TextKey, block, "case-sensitive", "\"accept\"");
        onlyWhere(key instanceof MatchKey, block, "distractors", "\"pairs\"");
        onlyWhere(key instanceof RangeKey, block, "otherwise", "\"answers\" or a range");
        for (String name : List.of("why-not", "misconception")) {
            onlyWhere(
                    key instanceof ChoiceKey && block.find("answer").isPresent(),
                    block,
                    name,
                    "an \"answer\" of true or false");
        }
        if (block.warnings().areWanted()) {
            warnOfUnusedKeys(block, key);
        }
        return key;
    }

    /** These are no errors, since a question that has them works. */
    private static void warnOfUnusedKeys(Yaml block, Key key) {
        boolean hasCentre = key instanceof NumberKey
                || (key instanceof RangeKey spans && spans.ranges().stream().anyMatch(range -> range.centre() != null));
        usedOnlyWhere(block.find("choices").isPresent(), block, "several", "\"choices\"");
        usedOnlyWhere(hasCentre, block, "within", "a single number as an answer");
        usedOnlyWhere(key instanceof NumberKey || key instanceof RangeKey, block, "unit", "a numeric answer");
        usedOnlyWhere(!(key instanceof ChoiceKey), block, "mistakes", "a typed answer");
    }

    private static void usedOnlyWhere(boolean fits, Yaml block, String name, String kind) {
        if (!fits && block.find(name).isPresent()) {
            block.get(name).warn("\"%s\" is not used here: it is only for a question with %s.".formatted(name, kind));
        }
    }

    private static void onlyWhere(boolean fits, Yaml block, String name, String kind) {
        if (!fits && block.find(name).isPresent()) {
            throw block.get(name).problem("\"" + name + "\" is only for a question with " + kind + ".");
        }
    }

    private Key answer(Yaml block) {
        Yaml answer = block.get("answer");
        if (answer.isMap()) {
            return ranges(block, answer);
        }
        return answer.text().matches("(?i)true|false") ? truth(block) : quiz.numberKey(block, QuizReader.USUAL_PERCENT);
    }

    private ChoiceKey truth(Yaml block) {
        onlyWhere(false, block, "mistakes", "a typed answer");
        boolean truth = block.get("answer").flag();
        return new ChoiceKey(List.of(side(block, "true", truth), side(block, "false", !truth)), false);
    }

    private ChoiceKey.Option side(Yaml block, String id, boolean correct) {
        return new ChoiceKey.Option(
                id,
                Names.asWords(id),
                correct,
                correct ? "" : quiz.optionalText(block, "why-not"),
                correct ? "" : block.textOrEmpty("misconception"));
    }

    private TextKey text(Yaml block) {
        List<TextKey.Expected> expected = new ArrayList<>();
        block.itemsOf("accept").forEach(item -> expected.add(expected(item, 1)));
        block.itemsOf("mistakes").forEach(item -> expected.add(expected(item, 0)));
        needOneRight(expected.stream().map(TextKey.Expected::outcome), block.get("accept"));
        return new TextKey(List.copyOf(expected), block.isSet("case-sensitive"));
    }

    private TextKey.Expected expected(Yaml item, double credit) {
        Yaml text = item.isMap()
                ? item.allowing("answer", "credit", "why", "misconception").get("answer")
                : item;
        return new TextKey.Expected(line(text), outcome(item, credit));
    }

    private RangeKey ranges(Yaml block, Yaml answers) {
        String unit = quiz.unit(block);
        NumberKey.Tolerance usual = quiz.tolerance(block, QuizReader.USUAL_PERCENT, unit);
        List<RangeKey.Range> ranges = new ArrayList<>();
        answers.items().forEach(item -> ranges.add(range(item, unit, usual, 1)));
        block.itemsOf("mistakes").forEach(item -> ranges.add(range(item, unit, usual, 0)));
        needOneRight(ranges.stream().map(RangeKey.Range::outcome), answers);
        return new RangeKey(List.copyOf(ranges), unit, quiz.optionalText(block, "otherwise"));
    }

    private RangeKey.Range range(Yaml item, String unit, NumberKey.Tolerance usual, double credit) {
        if (item.isMap() && item.find("answer").isEmpty()) {
            item.allowing("from", "to", "credit", "why", "misconception");
            BigDecimal low = decimal(item.get("from"), unit);
            BigDecimal high = decimal(item.get("to"), unit);
            if (low.compareTo(high) > 0) {
                throw item.problem("A range runs upward: \"from\" cannot be above \"to\".");
            }
            return new RangeKey.Range(low, high, null, outcome(item, credit));
        }
        BigDecimal centre = decimal(
                item.isMap()
                        ? item.allowing("answer", "within", "credit", "why", "misconception")
                                .get("answer")
                        : item,
                unit);
        NumberKey.Tolerance within =
                item.isMap() && item.find("within").isPresent() ? quiz.tolerance(item, 0, unit) : usual;
        BigDecimal amount = Decimals.of(within.amount());
        BigDecimal slack = within.percent() ? centre.abs().multiply(amount).movePointLeft(2) : amount;
        return new RangeKey.Range(centre.subtract(slack), centre.add(slack), centre, outcome(item, credit));
    }

    private BigDecimal decimal(Yaml formula, String unit) {
        return Decimals.of(numbers.read(formula, unit));
    }

    private Outcome outcome(Yaml item, double usualCredit) {
        return item.isMap()
                ? new Outcome(
                        Math.max(0, item.find("credit").map(QuizReader::credit).orElse(usualCredit)),
                        quiz.optionalText(item, "why"),
                        item.textOrEmpty("misconception"))
                : new Outcome(usualCredit, "", "");
    }

    private static void needOneRight(Stream<Outcome> outcomes, Yaml list) {
        if (outcomes.noneMatch(Outcome::correct)) {
            throw list.problem("No answer here earns full credit.");
        }
    }

    private MatchKey match(Yaml block) {
        onlyWhere(false, block, "mistakes", "a typed answer");
        Map<String, MatchKey.Pair> pairs = new LinkedHashMap<>();
        for (Yaml item : block.itemsOf("pairs")) {
            Yaml text = item.allowing("id", "text", "match").get("text");
            String id = QuizReader.oneLine(item.find("id").orElse(text));
            if (pairs.put(id, new MatchKey.Pair(id, numbers.fill(text), line(item.get("match")))) != null) {
                throw item.problem("Two pairs are both \"" + id + "\".");
            }
        }
        MatchKey key = new MatchKey(
                List.copyOf(pairs.values()),
                block.itemsOf("distractors").stream().map(this::line).toList());
        if (pairs.isEmpty() || key.options().size() < 2) {
            throw block.get("pairs").problem("A matching question needs a pair, and at least two different matches.");
        }
        return key;
    }

    private String line(Yaml text) {
        return numbers.fill(text).replaceAll("\\s+", " ");
    }
}
