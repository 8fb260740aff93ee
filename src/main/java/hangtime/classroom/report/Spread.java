package hangtime.classroom.report;

import hangtime.journal.Attempt;
import hangtime.journal.AttemptPlace;
import hangtime.study.Grade;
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
    private static final String EARLIER = "*An answer to an earlier version*";

    /** One answer, its credit, and who gave it. */
    public record Share(String answer, double credit, List<String> students) {
        public int count() {
            return students.size();
        }

        public String verdict() {
            return Grade.word(credit);
        }
    }

    private record Given(String answer, double credit) {}

    /** The right answer is listed even if nobody gave it. */
    static Spread of(
            List<Student> students, AttemptPlace place, String solution, BiFunction<Attempt, Grade.Fit, String> show) {
        Map<Given, List<String>> givers = new LinkedHashMap<>();
        for (Student student : students) {
            student.firstAnswer(place).ifPresent(marked -> {
                String answer = marked.grade()
                        .fit()
                        .map(fit -> show.apply(marked.attempt(), fit))
                        .orElse(EARLIER);
                Given given = new Given(answer, marked.grade().credit());
                givers.computeIfAbsent(given, any -> new ArrayList<>()).add(student.name());
            });
        }
        if (givers.keySet().stream()
                .noneMatch(given -> given.credit() == 1 && !given.answer().equals(EARLIER))) {
            givers.put(new Given(solution, 1), List.of());
        }
        List<Share> shares = new ArrayList<>();
        List<Share> rare = new ArrayList<>();
        givers.entrySet().stream()
                .map(given -> new Share(given.getKey().answer(), given.getKey().credit(), given.getValue()))
                .sorted(Comparator.comparingInt(Share::count).reversed().thenComparing(Share::answer))
                .forEach(share -> {
                    boolean listed = shares.size() < MOST_SHOWN || share.credit() == 1;
                    (listed ? shares : rare).add(share);
                });
        pool("*Other partly right answers*", rare, share -> share.credit() > 0).ifPresent(shares::add);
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
