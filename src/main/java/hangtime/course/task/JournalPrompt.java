package hangtime.course.task;

import hangtime.course.files.Yaml;
import java.util.List;

/** A question that the student answers in their learning journal. */
public record JournalPrompt(String id, String ask) implements Task {
    public static JournalPrompt read(Yaml block) {
        String ask = block.allowing("id", "ask").get("ask").text();
        return new JournalPrompt(block.get("id").text(), ask);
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
        return List.of(ask);
    }

    @Override
    public boolean isDone(Effort effort) {
        return effort.written();
    }
}
