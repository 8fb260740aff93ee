package hangtime.course.quiz;

import static java.util.stream.Collectors.joining;

import hangtime.text.BadInputException;
import hangtime.text.PlainText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prompts that each take one of a shared list of matches. Every pair is worth the same. */
public record MatchKey(List<Pair> pairs, List<String> distractors) implements Key {
    private static final String UNMATCHED = "Choose a match for each.";

    /** A prompt in Markdown and its match in plain text. Its id is what is stored, and is its text unless the author gives one. */
    public record Pair(String id, String text, String match) {}
    /** The matches on offer, in plain text. They are in alphabetical order, unless that is the order of the answers. */
    public List<String> options() {
        List<String> answers = pairs.stream().map(Pair::match).distinct().toList();
        List<String> options = Stream.concat(answers.stream(), distractors.stream())
                .distinct()
                .sorted(String.CASE_INSENSITIVE_ORDER.thenComparing(Comparator.naturalOrder()))
                .collect(Collectors.toCollection(ArrayList::new));
        if (options.size() > 2 && options.subList(0, answers.size()).equals(answers)) {
            Collections.rotate(options, 1);
            Collections.swap(options, 1, options.size() - 1);
        }
        return List.copyOf(options);
    }
    /** The stored form of some matches, given by their pairs' ids. */
    public static String answer(Map<String, String> matches) {
        return new TreeMap<>(matches)
                .entrySet().stream()
                        .map(match -> match.getKey() + "\t" + match.getValue())
                        .collect(joining("\n"));
    }
    /** The matches in a stored answer, by their pairs' ids. */
    public Map<String, String> matchesIn(String answer) {
        Map<String, String> matches = new HashMap<>();
        answer.lines()
                .map(line -> line.split("\t", 2))
                .filter(parts -> parts.length == 2)
                .forEach(parts -> matches.put(parts[0], parts[1]));
        matches.keySet().retainAll(pairs.stream().map(Pair::id).collect(Collectors.toSet()));
        return matches;
    }

    private Map<String, String> read(String answer) {
        Map<String, String> matches = matchesIn(answer);
        if (matches.isEmpty()) {
            throw new BadInputException(UNMATCHED);
        }
        return matches;
    }

    @Override
    public Verdict mark(String answer) {
        Map<String, String> matches = read(answer);
        long right = pairs.stream()
                .filter(pair -> pair.match().equals(matches.get(pair.id())))
                .count();
        String tally = right + " of the " + pairs.size() + (right == 1 ? " pairs is right." : " pairs are right.");
        return new Verdict((double) right / pairs.size(), List.of(right == pairs.size() ? "" : tally), List.of());
    }

    @Override
    public String show(String answer) {
        Map<String, String> matches = read(answer);
        return written(pair -> matches.getOrDefault(pair.id(), "?"));
    }

    @Override
    public String solution() {
        return written(Pair::match);
    }

    private String written(Function<Pair, String> match) {
        return pairs.stream()
                .map(pair -> pair.text() + " → " + PlainText.asMarkdown(match.apply(pair)))
                .collect(joining("; "));
    }

    @Override
    public List<String> texts() {
        return pairs.stream().map(Pair::text).toList();
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.match(this);
    }

    @Override
    public List<Foreseen> foreseen() {
        return List.of();
    }

    @Override
    public List<String> announcement() {
        return List.of();
    }

    @Override
    public void requireWhole(String answer) {
        if (read(answer).size() < pairs.size()) {
            throw new BadInputException(UNMATCHED);
        }
    }
}
