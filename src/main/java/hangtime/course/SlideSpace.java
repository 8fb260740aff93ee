package hangtime.course;

import hangtime.course.sim.SimCard;
import hangtime.course.task.JournalPrompt;
import hangtime.draw.Instrument;
import java.util.List;

/**
 * Estimates how much of a slide things take, in px on a 1024×768 screen with the text at its smallest. The window
 * measures for itself, and makes the text as large as it can.
 */
public final class SlideSpace {
    public static final double HEIGHT = 660;
    public static final double LINE = 29;
    public static final double CODE_LINE = 23;

    /** The margins of a listing, and the gap after it. */
    public static final double CODE_FRAME = 40;

    private static final double GAP = 14;
    private static final double LETTERS_ACROSS = 92;
    private static final double LETTERS_BESIDE_A_CARD = 33;

    private SlideSpace() {}

    public static double heightOf(List<Block> blocks) {
        return heightOf(blocks, LETTERS_ACROSS);
    }

    /** The share of a slide that these blocks fill together with a card, whether they go above it or beside it. */
    static double shareWith(List<Block> blocks, SimCard<?> card) {
        double above = (heightOf(blocks) + heightOf(card)) / HEIGHT;
        boolean needsWidth = blocks.stream()
                .anyMatch(block ->
                        block instanceof Block.Code || block instanceof Block.Table || block instanceof Block.Figure);
        return needsWidth ? above : Math.min(above, Math.max(0.85, heightOf(blocks, LETTERS_BESIDE_A_CARD) / HEIGHT));
    }

    /** Whether it has instruments under its scene, which leave little room for words. */
    public static boolean hasPanels(SimCard<?> card) {
        return card.instruments().stream().anyMatch(instrument -> !instrument.isInScene());
    }

    private static double heightOf(SimCard<?> card) {
        double buttonsAndScene = 290;
        double panels = card.instruments().stream()
                .filter(instrument -> !instrument.isInScene())
                .mapToDouble(panel -> panel == Instrument.TIME || panel == Instrument.STOPWATCH ? 50 : 210)
                .sum();
        return buttonsAndScene
                + panels
                + 40 * Math.ceil(card.controls().size() / 2.0)
                + LINE * Math.ceil(card.caption().length() / LETTERS_ACROSS);
    }

    /** Only one answer is open at a time, so only the longest takes room. */
    private static double heightOf(List<Block> blocks, double letters) {
        return blocks.stream().mapToDouble(block -> closed(block, letters)).sum()
                + blocks.stream()
                        .mapToDouble(block -> answer(block, letters))
                        .max()
                        .orElse(0);
    }

    private static double closed(Block block, double letters) {
        if (block instanceof Block.Figure) {
            return 330;
        } else if (block instanceof Block.Code code) {
            return CODE_FRAME + LINE + CODE_LINE * code.text().lines().count();
        } else if (block instanceof Block.Table table) {
            return GAP
                    + table.rows().stream()
                            .mapToDouble(row -> rowOf(row, letters))
                            .sum();
        } else if (block instanceof Block.Formula) {
            return 2 * LINE + GAP;
        } else if (block instanceof Block.Fold fold) {
            return 2 * GAP + text(Span.textOf(fold.summary()), 0.85 * letters);
        } else if (block instanceof Block.Items) {
            return heightOf(block.children(), 0.92 * letters);
        } else if (block instanceof Block.Callout) {
            return 2 * LINE + heightOf(block.children(), 0.92 * letters);
        }
        return (block instanceof Block.Paragraph ? 0 : LINE) + text(block.words(), letters);
    }

    private static double answer(Block block, double letters) {
        if (block instanceof Block.TaskBlock held && held.task() instanceof JournalPrompt prompt) {
            return text(prompt.example(), 0.9 * letters);
        }
        return block instanceof Block.Fold ? heightOf(block.children(), 0.9 * letters) : 0;
    }

    private static double rowOf(List<Block.Cell> row, double letters) {
        int written = row.stream()
                .mapToInt(cell -> Span.textOf(cell.spans()).length())
                .sum();
        return 5 + LINE * Math.max(1, Math.ceil(written / (0.8 * letters)));
    }

    private static double text(String words, double letters) {
        return GAP + LINE * Math.ceil(words.length() / letters);
    }
}
