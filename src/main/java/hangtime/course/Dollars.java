package hangtime.course;

import java.util.Set;
import org.commonmark.node.CustomBlock;
import org.commonmark.node.CustomNode;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.commonmark.parser.SourceLine;
import org.commonmark.parser.beta.InlineContentParser;
import org.commonmark.parser.beta.InlineContentParserFactory;
import org.commonmark.parser.beta.InlineParserState;
import org.commonmark.parser.beta.ParsedInline;
import org.commonmark.parser.beta.Position;
import org.commonmark.parser.beta.Scanner;
import org.commonmark.parser.block.AbstractBlockParser;
import org.commonmark.parser.block.BlockContinue;
import org.commonmark.parser.block.BlockStart;
import org.commonmark.parser.block.ParserState;
import org.jspecify.annotations.Nullable;

/** Teaches the Markdown parser {@code $…$} and {@code $$…$$}, before it can mistake their insides for emphasis. */
final class Dollars implements Parser.ParserExtension, InlineContentParserFactory {
    /** A formula within a paragraph. */
    static final class Inline extends CustomNode {
        final String tex;
        final boolean display;

        Inline(String tex, boolean display) {
            this.tex = tex;
            this.display = display;
        }
    }

    /** A formula between two lines of {@code $$}. */
    static final class Fenced extends CustomBlock {
        final StringBuilder tex = new StringBuilder();
    }

    @Override
    public void extend(Parser.Builder builder) {
        builder.customInlineContentParserFactory(this)
                .customBlockParserFactory((state, parent) -> state.getIndent() < 4
                                && isFence(state)
                                && !leavesFormulaOpen(parent.getParagraphLines().getContent())
                        ? BlockStart.of(new FencedParser())
                                .atIndex(state.getLine().getContent().length())
                        : BlockStart.none());
    }

    @Override
    public Set<Character> getTriggerCharacters() {
        return Set.of('$');
    }

    @Override
    public InlineContentParser create() {
        return Dollars::parseInline;
    }

    /** A formula hugs its dollars and no digit follows it, which leaves "$5 and $10" as prices. */
    private static @Nullable ParsedInline parseInline(InlineParserState state) {
        Scanner scanner = state.scanner();
        int dollars = scanner.matchMultiple('$');
        if (dollars > 2) {
            return ParsedInline.of(new Text("$".repeat(dollars)), scanner.position());
        }
        boolean display = dollars == 2;
        Position start = scanner.position();
        // A backtick starts code, whose dollars are its own.
        while (scanner.hasNext() && scanner.peek() != '$' && scanner.peek() != '`') {
            scanner.next('\\');
            if (scanner.hasNext()) {
                scanner.next();
            }
        }
        String tex = scanner.getSource(start, scanner.position()).getContent();
        boolean closed = scanner.next("$".repeat(dollars));
        boolean hugs = tex.strip().equals(tex) && !Character.isDigit(scanner.peek());
        return closed && !tex.isBlank() && (display || hugs)
                ? ParsedInline.of(new Inline(tex.strip(), display), scanner.position())
                : ParsedInline.none();
    }

    /** After a formula that began on a line with other text, a line of {@code $$} closes it. */
    private static boolean leavesFormulaOpen(String paragraph) {
        return paragraph.replaceAll("`[^`]*`", "").split("\\$\\$", -1).length % 2 == 0;
    }

    private static boolean isFence(ParserState state) {
        return state.getLine()
                .getContent()
                .toString()
                .substring(state.getNextNonSpaceIndex())
                .strip()
                .equals("$$");
    }

    private static final class FencedParser extends AbstractBlockParser {
        private final Fenced block = new Fenced();
        private boolean closed;

        @Override
        public org.commonmark.node.Block getBlock() {
            return block;
        }

        /** A blank line ends it too, so that a forgotten closing line does not swallow the rest of the lesson. */
        @Override
        public BlockContinue tryContinue(ParserState state) {
            if (closed) {
                return BlockContinue.none();
            }
            return isFence(state) || state.isBlank()
                    ? BlockContinue.finished()
                    : BlockContinue.atIndex(state.getIndex());
        }

        @Override
        public void addLine(SourceLine line) {
            String text = line.getContent().toString().stripTrailing();
            closed = text.endsWith("$$");
            block.tex.append(text, 0, text.length() - (closed ? 2 : 0)).append('\n');
        }
    }
}
