package hangtime.course;

import hangtime.course.task.JournalPrompt;
import java.util.ArrayList;
import java.util.List;

/** A screenful of a lesson: a few blocks of text, or one interactive block. */
public record Slide(String section, List<Block> blocks, int firstBlock) {
    /** What fits on a screen at a size that reads from the back of a room, in lines of text. */
    private static final double LINES = 16;

    private static final double LETTERS_A_LINE = 66;

    /** Each heading starts a slide, and is shown above every slide of its section. */
    public static List<Slide> of(Lesson lesson) {
        List<Slide> slides = new ArrayList<>();
        List<Block> open = new ArrayList<>();
        String section = lesson.title();
        double used = 0;
        for (int i = 0; i <= lesson.size(); i++) {
            Block block = i < lesson.size() ? lesson.block(i) : null;
            double needed = block == null ? Double.POSITIVE_INFINITY : lines(block);
            // A paragraph that ends in a colon goes with what it introduces.
            boolean introduces =
                    block instanceof Block.Paragraph && block.words().endsWith(":") && i + 1 < lesson.size();
            double together = introduces && lines(lesson.block(i + 1)) < LINES ? lines(lesson.block(i + 1)) : 0;
            if (!open.isEmpty() && (used + needed + together > LINES || block instanceof Block.Heading)) {
                slides.add(new Slide(section, List.copyOf(open), i - open.size()));
                open.clear();
                used = 0;
            }
            boolean endsSection = block == null || block instanceof Block.Heading;
            if (endsSection && i > 0 && lesson.block(i - 1) instanceof Block.Heading) {
                // A heading with nothing under it would otherwise never be shown.
                slides.add(new Slide(section, List.of(), i - 1));
            }
            if (block instanceof Block.Heading) {
                section = block.words();
            } else if (block != null) {
                open.add(block);
                used += needed;
            }
        }
        return slides.isEmpty() ? List.of(new Slide(section, List.of(), 0)) : slides;
    }

    private static double lines(Block block) {
        if (block instanceof Block.Sim
                || (block instanceof Block.TaskBlock held && !(held.task() instanceof JournalPrompt))) {
            return Double.POSITIVE_INFINITY;
        } else if (block instanceof Block.Figure) {
            return 10;
        } else if (block instanceof Block.Code code) {
            return 2.5 + 0.85 * code.text().lines().count();
        } else if (block instanceof Block.Table table) {
            return 1 + 1.4 * table.rows().size();
        } else if (block instanceof Block.Formula || block instanceof Block.Fold) {
            return 3;
        } else if (block instanceof Block.Items || block instanceof Block.Callout) {
            return (block instanceof Block.Callout ? 2.5 : 0)
                    + block.children().stream().mapToDouble(Slide::lines).sum();
        }
        return 0.6 + Math.ceil(block.words().length() / LETTERS_A_LINE);
    }
}
