package hangtime.course;

import hangtime.course.sim.SimCard;
import hangtime.text.BadInputException;
import java.util.Optional;

/**
 * A wrong idea that a course's questions look for.
 *
 * @param title the idea, as someone who holds it would put it
 * @param answeredBy the lesson's file and the block's id of the simulator that answers it
 * @param line where the course's outline names it
 */
public record Misconception(String name, String title, Link answeredBy, int line) {
    /** A block with a simulator, and its lesson. */
    public record Remedy(Course.Listing lesson, String id, Block block) {
        public String label() {
            return block.simulator()
                    .map(SimCard::title)
                    .filter(title -> !title.isEmpty())
                    .orElse(id);
        }
    }

    /** The simulator that the outline names, if it is there. */
    public Optional<Remedy> simulator(Course course) {
        try {
            return course.follow("", answeredBy)
                    .flatMap(lesson -> course.lesson(lesson).all(Block.class).stream()
                            .filter(block -> block.holdsSimulator() && block.isNamed(answeredBy.anchor()))
                            .findFirst()
                            .map(block -> new Remedy(lesson, answeredBy.anchor(), block)));
        } catch (BadInputException outsideTheCourse) {
            return Optional.empty();
        }
    }
}
