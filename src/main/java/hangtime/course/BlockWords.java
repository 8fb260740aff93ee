package hangtime.course;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Puts blocks as one run of plain words.
 *
 * @param formulas the words for a formula's TeX
 * @param exhibits the words for a figure, a simulator or a task
 */
public record BlockWords(UnaryOperator<String> formulas, Function<Block, String> exhibits) {
    public String of(List<Block> blocks) {
        return blocks.stream().map(this::of).collect(joining(" "));
    }

    private String of(Block block) {
        if (block instanceof Block.Figure || block instanceof Block.Sim || block instanceof Block.TaskBlock) {
            return exhibits.apply(block);
        } else if (block instanceof Block.Formula formula) {
            return formulas.apply(formula.tex());
        } else if (block instanceof Block.Code code) {
            return code.text();
        } else if (block instanceof Block.Fold fold) {
            return ofSpans(fold.summary()) + " " + of(fold.children());
        }
        return block.children().isEmpty()
                ? block.texts().map(this::ofSpans).collect(joining(" "))
                : of(block.children());
    }

    public String ofSpans(List<Span> spans) {
        return spans.stream()
                .map(span -> span.is(Span.Style.FORMULA) || span.is(Span.Style.DISPLAY_FORMULA)
                        ? formulas.apply(span.text())
                        : span.text())
                .collect(joining());
    }
}
