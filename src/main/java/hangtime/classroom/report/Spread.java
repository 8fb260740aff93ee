package hangtime.classroom.report;

import hangtime.journal.Attempt;
import hangtime.journal.AttemptPlace;
import hangtime.study.Grade;
import hangtime.text.PlainText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/** How a class's first answers to one question were spread, commonest first. Answers are in Markdown. */
public record Spread(List<Share> shares) {
    private static final int MOST_SHOWN = 7;
    private static final String EARLIER = "%s *(before the question changed)*";

    /** One answer, its credit, and who gave it. */
    public record Share(String answer, double credit, List<String> students) {
        public int count() {
            return students.size();
        }

        public String verdict() {
            return Grade.word(credit);
        }
    }

    private record Given(String answer, double credit, boolean earlier) {}

    /** The right answer is listed even if nobody gave it. */
    static Spread of(
            List<Student> students, AttemptPlace place, String solution, BiFunction<Attempt, Grade.Fit, String> show) {
        Map<Given, List<String>> givers = new LinkedHashMap<>();
        for (Student student : students) {
            student.firstAnswer(place).ifPresent(marked -> {
                String answer = marked.grade()
                        .fit()
                        .map(fit -> show.apply(marked.attempt(), fit))
                        .orElseGet(() -> EARLIER.formatted(PlainText.asMarkdown(marked.answer())));
                Given given = new Given(
                        answer, marked.grade().credit(), marked.grade().fit().isEmpty());
                givers.computeIfAbsent(given, any -> new ArrayList<>()).add(student.name());
            });
        }
        if (givers.keySet().stream().noneMatch(given -> given.credit() == 1 && !given.earlier())) {
            givers.put(new Given(solution, 1, false), List.of());
        }
        List<Share> shares = new ArrayList<>();
        List<Share> rare = new ArrayList<>();
        givers.entrySet().stream()
                .sorted(Comparator.comparingInt((Map.Entry<Given, List<String>> one) ->
                                -one.getValue().size())
                        .thenComparing(one -> one.getKey().answer()))
                .forEach(one -> {
                    Given given = one.getKey();
                    boolean listed = shares.size() < MOST_SHOWN || (given.credit() == 1 && !given.earlier());
                    (listed ? shares : rare).add(new Share(given.answer(), given.credit(), one.getValue()));
                });
        pool("*Other answers that were right before the question changed*", rare, share -> share.credit() == 1)
                .ifPresent(shares::add);
        pool("*Other partly right answers*", rare, share -> share.credit() > 0 && share.credit() < 1)
                .ifPresent(shares::add);
        pool("*Other wrong answers*", rare, share -> share.credit() == 0).ifPresent(shares::add);
        return new Spread(shares);
    }

    /** Several answers as one, with their students' mean credit. */
    private static Optional<Share> pool(String title, List<Share> rare, Predicate<Share> belongs) {
        List<Share> pooled = rare.stream().filter(belongs).toList();
        List<String> students =
                pooled.stream().flatMap(share -> share.students().stream()).toList();
        return students.isEmpty()
                ? Optional.empty()
                : Optional.of(new Share(title, new Spread(pooled).facility(), students));
    }

    public int answered() {
        return shares.stream().mapToInt(Share::count).sum();
    }

    public int right() {
        return shares.stream()
                .filter(share -> share.credit() == 1)
                .mapToInt(Share::count)
                .sum();
    }

    /** The mean credit, from 0 to 1. */
    double facility() {
        return shares.stream()
                        .mapToDouble(share -> share.credit() * share.count())
                        .sum()
                / Math.max(1, answered());
    }

    public String summary() {
        return right() + " of " + answered() + " right";
    }
}
