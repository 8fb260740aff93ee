package hangtime.course;

import hangtime.text.ReadableTex;
import java.util.List;

/** A lesson's words as its page shows them, with none of the Markdown or TeX that they were written in. */
final class ShownWords {
    private final BlockWords words;

    ShownWords(Course course, Lesson lesson) {
        words = new BlockWords(
                ReadableTex::of, block -> block instanceof Block.Figure ? "" : of(course.prose(lesson, block.words())));
    }

    String of(List<Block> blocks) {
        return words.of(blocks).replaceAll("\\s+", " ");
    }

    String ofSpans(List<Span> spans) {
        return words.ofSpans(spans);
    }
}
