package hangtime.study;

import hangtime.course.Course;
import hangtime.journal.Notebook;
import hangtime.text.Numbers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** A student's progress through each lesson. It reads no lesson itself, and knows those whose maps it has been given. */
public final class CourseProgress extends Presenter {
    /** A task's lesson, and its place on the page. */
    public record NextTask(Course.Listing lesson, int place) {}

    private final Course course;
    private final Supplier<Notebook> work;
    private final Map<String, Progress> lessons = new HashMap<>();

    public CourseProgress(Course course, Supplier<Notebook> work) {
        this.course = course;
        this.work = work;
    }

    public void learn(LessonMap map) {
        count(map);
        changed();
    }

    /** Catches up with new work in these lessons. */
    public void recount(List<Course.Listing> worked) {
        worked.forEach(lesson -> of(lesson.id()).map(Progress::map).ifPresent(this::count));
        changed();
    }

    private void count(LessonMap map) {
        lessons.put(map.id(), Progress.of(map, work.get()));
    }

    public Optional<Progress> of(String lessonId) {
        return Optional.ofNullable(lessons.get(lessonId));
    }

    public boolean knowsEveryLesson() {
        return course.listings().stream().allMatch(lesson -> lessons.containsKey(lesson.id()));
    }

    /** Counts lessons, for hundreds of tasks would only daunt. One that asks for nothing cannot be finished. */
    public String summary() {
        long finished = lessons.values().stream().filter(Progress::isComplete).count();
        long all =
                lessons.values().stream().filter(lesson -> lesson.total() > 0).count();
        if (finished == 0 || !knowsEveryLesson()) {
            return Numbers.counted(course.listings().size(), "lesson");
        }
        return finished == all
                ? "Every lesson finished"
                : "%d of %s finished".formatted(finished, Numbers.counted(all, "lesson"));
    }

    public boolean hasNextTask() {
        return lessons.values().stream().anyMatch(lesson -> lesson.done() < lesson.total());
    }

    /**
     * The first unfinished task below a place, or in a later lesson, or else from the course's start. There is none if
     * a lesson on the way is not known yet.
     */
    public Optional<NextTask> nextTask(Course.Listing from, double place) {
        List<Course.Listing> all = course.listings();
        for (int step = 0; step <= all.size(); step++) {
            Course.Listing lesson = all.get((all.indexOf(from) + step) % all.size());
            Progress known = lessons.get(lesson.id());
            if (known == null) {
                break;
            }
            // Laying out can leave the page a hair above the task that it went to.
            double below = step == 0 ? place + 0.01 : 0;
            Optional<LessonMap.Item> next =
                    known.unfinished().filter(item -> item.place() > below).findFirst();
            if (next.isPresent()) {
                return Optional.of(new NextTask(lesson, next.get().place()));
            }
        }
        return Optional.empty();
    }
}
