package hangtime.classroom.marking;

import static java.util.stream.Collectors.joining;

import hangtime.classroom.feedback.TeacherFeedback;
import hangtime.classroom.report.Student;
import hangtime.course.task.Prediction;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** One student's response to one item, with whatever the teacher has said of it. */
public record Marked(
        Student student,
        Item item,
        Response response,
        double outOf,
        Optional<Sitting.Mark> mark,
        Optional<Sitting.Comment> remark) {
    /** The teacher's own mark, in points. */
    public Optional<Double> given() {
        return mark.flatMap(Sitting.Mark::share).map(share -> share * outOf);
    }

    /** What Hangtime would give, in points. */
    public Optional<Double> automatic() {
        return response.credit().map(credit -> credit * outOf);
    }

    /** Absent while it waits for the teacher. */
    public Optional<Double> points() {
        return given().or(this::automatic);
    }

    public String comment() {
        return remark.map(Sitting.Comment::text).orElse("");
    }

    public boolean isWaiting() {
        return outOf > 0 && points().isEmpty();
    }

    /** Whether a later hand-in has other work than the teacher saw. Their mark stands until they say otherwise. */
    boolean hasChanged() {
        return (given().isPresent() || !comment().isBlank())
                && Stream.<Sitting.Said>concat(mark.stream(), remark.stream())
                        .max(Comparator.comparing(Sitting.Said::made))
                        .filter(latest -> !latest.work().equals(response.digest()))
                        .isPresent();
    }

    public boolean needsTheTeacher() {
        return isWaiting() || hasChanged();
    }

    public boolean hasOwnNumbers() {
        return !response.text().isEmpty()
                && item.task().filter(task -> task.draws() > 1).isPresent();
    }

    /** How its automatic mark came about, with what only the teacher needs to know. */
    public String basis() {
        if (!response.solution().isEmpty()) {
            return "%s Right answer: %s".formatted(response.basis(), response.solution());
        }
        return response.code() && !response.text().isEmpty()
                ? "%s That is as the student’s own app recorded. It was not run again.".formatted(response.basis())
                : response.basis();
    }

    /** Whose mark it has, in a word or two. */
    public String state() {
        if (hasChanged()) {
            return "Changed since you marked it";
        } else if (outOf == 0) {
            return "Carries no mark";
        }
        if (isWaiting() || given().isPresent()) {
            return isWaiting() ? "To mark" : "Your mark";
        }
        boolean predicted = item.task().orElse(null) instanceof Prediction
                && !response.text().isEmpty();
        return predicted ? "For making a prediction" : "Automatic mark";
    }

    TeacherFeedback.Remark asRemark() {
        String whose = given().isEmpty() || outOf == 0 ? "" : "Marked by your teacher.";
        String version = hasChanged() ? "Your teacher saw an earlier version of this." : "";
        String forTrying = outOf > 0 && item.task().orElse(null) instanceof Prediction
                ? "The mark is for making a prediction, right or wrong."
                : "";
        String basis = Stream.of(response.basis(), forTrying, whose, version)
                .filter(part -> !part.isEmpty())
                .collect(joining(" "));
        return new TeacherFeedback.Remark(
                item.place(),
                item.heading(),
                response.ask(),
                response.text(),
                response.code(),
                points(),
                outOf,
                basis,
                comment());
    }
}
