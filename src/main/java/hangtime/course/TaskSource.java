package hangtime.course;

import hangtime.course.files.Yaml;
import hangtime.course.task.TaskHeader;
import hangtime.text.BadInputException;
import java.util.Optional;

/** A task's block as it is written. Its header can be had without running its simulator, and outlives most errors. */
record TaskSource(String text, int firstLine) {
    Optional<TaskHeader> header() {
        try {
            return Optional.of(Yaml.read("task", text, firstLine, TaskHeader::read));
        } catch (BadInputException reportedWithItsLesson) {
            return Optional.empty();
        }
    }

    Optional<String> id() {
        return Yaml.salvageId(text).or(() -> header().map(TaskHeader::id));
    }
}
