package hangtime.classroom.report;

import static java.util.Objects.requireNonNull;

import hangtime.course.Block;
import hangtime.course.Course;
import hangtime.course.Misconception;
import hangtime.course.quiz.ChoiceKey;
import hangtime.course.quiz.Key;
import hangtime.course.quiz.NumberKey;
import hangtime.course.quiz.RangeKey;
import hangtime.course.quiz.TextKey;
import hangtime.course.task.Guess;
import hangtime.journal.Place;
import hangtime.text.Names;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A wrong idea, and whose first answers showed it.
 *
 * @param asked how many students answered something that looks for it
 * @param remedy the simulator that the outline names, or else the nearest to the first task that showed it
 */
public record MisconceptionResult(
        String name, String title, List<String> students, int asked, Optional<Misconception.Remedy> remedy) {
    /** Those that anyone showed, commonest first. */
    static List<MisconceptionResult> ranked(Course course, Map<Place, Block.Task> tasks, List<Student> students) {
        Map<String, Set<String>> holders = new HashMap<>();
        Map<String, Set<Place>> places = new HashMap<>();
        tasks.forEach((place, task) -> lookedFor(task)
                .forEach(name -> places.computeIfAbsent(name, any -> new LinkedHashSet<>())
                        .add(place)));
        for (Student student : students) {
            for (Place place : tasks.keySet()) {
                for (String name : student.firstAnswer(place)
                        .map(marked -> marked.verdict().misconceptions())
                        .orElse(List.of())) {
                    holders.computeIfAbsent(name, any -> new LinkedHashSet<>()).add(student.name());
                    places.computeIfAbsent(name, any -> new LinkedHashSet<>()).add(place);
                }
            }
        }
        return holders.entrySet().stream()
                .map(held -> of(
                        course,
                        held.getKey(),
                        List.copyOf(held.getValue()),
                        requireNonNull(places.get(held.getKey())),
                        students))
                .sorted(Comparator.<MisconceptionResult>comparingInt(
                                result -> -result.students().size())
                        .thenComparing(MisconceptionResult::name))
                .toList();
    }

    public String summary() {
        return students.size() + " of the " + asked + " who were asked";
    }

    private static MisconceptionResult of(
            Course course, String name, List<String> holders, Set<Place> places, List<Student> students) {
        Optional<Misconception> described = course.misconceptions().stream()
                .filter(idea -> idea.name().equals(name))
                .findFirst();
        long asked = students.stream()
                .filter(student -> places.stream()
                        .anyMatch(place -> student.firstAnswer(place).isPresent()))
                .count();
        return new MisconceptionResult(
                name,
                described.map(Misconception::title).orElse(Names.asWords(name)),
                holders,
                (int) asked,
                described
                        .flatMap(idea -> idea.simulator(course))
                        .or(() -> places.stream()
                                .flatMap(place -> nearestSimulator(course, place).stream())
                                .findFirst()));
    }

    private static List<String> lookedFor(Block.Task task) {
        Guess guess =
                task instanceof Block.PredictTask predict ? predict.prediction().guess() : null;
        Key key = task instanceof Block.QuizTask quiz
                ? quiz.quiz().pose(0).key()
                : guess instanceof Guess.Choose choose
                        ? choose.key()
                        : guess instanceof Guess.Amount amount ? amount.key() : null;
        if (key instanceof ChoiceKey choices) {
            return choices.options().stream()
                    .map(ChoiceKey.Option::misconception)
                    .toList();
        }
        if (key instanceof RangeKey ranges) {
            return ranges.ranges().stream()
                    .map(range -> range.outcome().misconception())
                    .toList();
        }
        if (key instanceof TextKey text) {
            return text.expected().stream()
                    .map(one -> one.outcome().misconception())
                    .toList();
        }
        return key instanceof NumberKey number
                ? number.mistakes().stream()
                        .map(NumberKey.Mistake::misconception)
                        .toList()
                : List.of();
    }

    /** The task's own simulator, or the last one before it, or else the first one after it. */
    private static Optional<Misconception.Remedy> nearestSimulator(Course course, Place place) {
        return course.find(place.lesson()).flatMap(lesson -> {
            Misconception.Remedy nearest = null;
            boolean passed = false;
            for (Block block : course.lesson(lesson).all(Block.class)) {
                if (block.holdsSimulator() && (!passed || nearest == null)) {
                    nearest = new Misconception.Remedy(
                            lesson,
                            block instanceof Block.Sim sim ? sim.card().id() : ((Block.Task) block).id(),
                            block);
                }
                passed |= block instanceof Block.Task && block.isNamed(place.block());
            }
            return Optional.ofNullable(nearest);
        });
    }
}
