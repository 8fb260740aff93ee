package hangtime.classroom.report;

import static java.util.Objects.requireNonNull;

import hangtime.course.Block;
import hangtime.course.Course;
import hangtime.course.Misconception;
import hangtime.course.task.Task;
import hangtime.journal.Place;
import hangtime.text.Names;
import java.util.ArrayList;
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
    static List<MisconceptionResult> ranked(Course course, Map<Place, Task> tasks, List<Student> students) {
        Map<String, Set<String>> holders = new HashMap<>();
        Map<String, Set<Place>> places = new HashMap<>();
        tasks.forEach((place, task) -> task.misconceptions().forEach(name -> add(places, name, place)));
        for (Student student : students) {
            for (Place place : tasks.keySet()) {
                List<String> shown = student.firstAnswer(place)
                        .flatMap(marked -> marked.grade().fit())
                        .map(fit -> fit.verdict().misconceptions())
                        .orElse(List.of());
                for (String name : shown) {
                    add(holders, name, student.name());
                    add(places, name, place);
                }
            }
        }
        List<MisconceptionResult> results = new ArrayList<>();
        holders.forEach(
                (name, held) -> results.add(of(course, name, held, requireNonNull(places.get(name)), students)));
        results.sort(Comparator.comparingInt((MisconceptionResult result) -> -result.students.size())
                .thenComparing(MisconceptionResult::name));
        return results;
    }

    private static <T> void add(Map<String, Set<T>> sets, String name, T member) {
        sets.computeIfAbsent(name, any -> new LinkedHashSet<>()).add(member);
    }

    public String summary() {
        return students.size() + " of the " + asked + " who were asked";
    }

    private static MisconceptionResult of(
            Course course, String name, Set<String> holders, Set<Place> places, List<Student> students) {
        Optional<Misconception> described = course.misconceptions().stream()
                .filter(idea -> idea.name().equals(name))
                .findFirst();
        long asked = students.stream()
                .filter(student -> places.stream()
                        .anyMatch(place -> student.firstAnswer(place).isPresent()))
                .count();
        Optional<Misconception.Remedy> remedy = described.flatMap(idea -> idea.simulator(course));
        for (Place place : places) {
            remedy = remedy.or(() -> nearestSimulator(course, place));
        }
        String title = described.map(Misconception::title).orElse(Names.asWords(name));
        return new MisconceptionResult(name, title, List.copyOf(holders), (int) asked, remedy);
    }

    /** The task's own simulator, or the last one before it, or else the first one after it. */
    private static Optional<Misconception.Remedy> nearestSimulator(Course course, Place place) {
        return course.find(place.lesson()).flatMap(lesson -> {
            Misconception.Remedy nearest = null;
            boolean passed = false;
            for (Block block : course.lesson(lesson).all(Block.class)) {
                if (block.holdsSimulator() && (!passed || nearest == null)) {
                    String id = block instanceof Block.Sim sim
                            ? sim.card().id()
                            : ((Block.TaskBlock) block).task().id();
                    nearest = new Misconception.Remedy(lesson, id, block);
                }
                passed |= block instanceof Block.TaskBlock && block.isNamed(place.block());
            }
            return Optional.ofNullable(nearest);
        });
    }
}
