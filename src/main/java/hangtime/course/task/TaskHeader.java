package hangtime.course.task;

import hangtime.course.files.Yaml;
import java.util.List;
import java.util.stream.Stream;

/** What a task of any kind may say about itself. */
public record TaskHeader(String id, boolean optional) {
    private static final List<String> KEYS = List.of("optional");

    /** Refuses any key that is neither one of a kind's own nor one that every task may have. */
    static void allow(Yaml block, String... ownKeys) {
        block.allowing(Stream.concat(Stream.of(ownKeys), KEYS.stream()).toArray(String[]::new));
    }

    static TaskHeader read(Yaml block) {
        return new TaskHeader(block.get("id").text(), block.isSet("optional"));
    }
}
