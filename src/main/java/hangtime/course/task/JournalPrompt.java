package hangtime.course.task;

import hangtime.course.files.Yaml;
import java.util.List;

/**
 * A question that the student answers in their learning journal.
 *
 * @param example an answer to compare with once they have written theirs, in Markdown, or empty
 */
public record JournalPrompt(TaskHeader header, String ask, String example) implements Task {
    public static JournalPrompt read(Yaml block) {
        TaskHeader.allow(block, "id", "ask", "example");
        String ask = block.get("ask").text();
        return new JournalPrompt(TaskHeader.read(block), ask, block.textOrEmpty("example"));
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.prompt(this);
    }

    @Override
    public Kind kind() {
        return new Kind("journal prompt", false, false);
    }

    @Override
    public List<String> texts() {
        return List.of(ask, example);
    }

    @Override
    public boolean isDone(Effort effort) {
        return effort.written();
    }
}
