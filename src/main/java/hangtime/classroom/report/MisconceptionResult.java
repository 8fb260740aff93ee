package hangtime.classroom.report;

import static java.util.Objects.requireNonNull;

import hangtime.course.Block;
import hangtime.course.Course;
import hangtime.course.Misconception;
import hangtime.course.task.Task;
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
    static List<MisconceptionResult> ranked(Course course, Map<Place, Task> tasks, List<Student> students) {
        Map<String, Set<String>> holders = new HashMap<>();
        Map<String, Set<Place>> places = new HashMap<>();
        tasks.forEach((place, task) -> task.misconceptions()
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

    /** The task's own simulator, or the last one before it, or else the first one after it. */
    private static Optional<Misconception.Remedy> nearestSimulator(Course course, Place place) {
        return course.find(place.lesson()).flatMap(lesson -> {
            Misconception.Remedy nearest = null;
            boolean passed = false;
            for (Block block : course.lesson(lesson).all(Block.class)) {
                if (block.holdsSimulator() && (!passed || nearest == null)) {
                    nearest = new Misconception.Remedy(
                            lesson,
                            block instanceof Block.Sim sim
                                    ? sim.card().id()
                                    : ((Block.TaskBlock) block).task().id(),
                            block);
                }
                passed |= block instanceof Block.TaskBlock && block.isNamed(place.block());
            }
            return Optional.ofNullable(nearest);
        });
    }
}
