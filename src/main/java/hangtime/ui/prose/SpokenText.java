package hangtime.ui.prose;

import hangtime.course.Block;
import hangtime.course.BlockWords;
import hangtime.course.Span;
import java.util.List;

/** A lesson's text as one string for a screen reader, with its formulas in words. */
public final class SpokenText {
    private static final BlockWords WORDS = new BlockWords(
            SpokenFormula::of, block -> block instanceof Block.Figure figure ? figure.description() : "");

    private SpokenText() {}

    public static String of(List<Block> blocks) {
        return WORDS.of(blocks);
    }

    public static String ofSpans(List<Span> spans) {
        return WORDS.ofSpans(spans);
    }
}
