package hangtime.course.markdown;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.Extension;
import org.commonmark.node.CustomBlock;
import org.commonmark.parser.Parser;
import org.commonmark.parser.SourceLine;
import org.commonmark.parser.block.AbstractBlockParser;
import org.commonmark.parser.block.BlockContinue;
import org.commonmark.parser.block.BlockStart;
import org.commonmark.parser.block.ParserState;
import org.jspecify.annotations.Nullable;

/** Teaches the parser MkDocs' {@code !!! note}, and the {@code :::note} of MyST, Quarto and Docusaurus. */
public final class Admonitions {
    private static final Pattern INDENTED = Pattern.compile(
            "(?<mark>!!!|\\?\\?\\?\\+?+) *+(?<name>[\\w-]++)(?<rest>[\\w -]*+(?:\".*\")?)|=== (?<tab>\".*\")");
    private static final Pattern FENCED =
            Pattern.compile(":{3,}+ *+(?:\\{(?<myst>[\\w:-]++)}|(?<pandoc>\\{.*})|(?<name>[\\w-]++))(?<rest>.*)");
    private static final Pattern CLASS = Pattern.compile("(?<=[{ ])\\.(?:callout-)?([\\w-]++)");
    private static final Pattern TITLE = Pattern.compile("title=\"([^\"]*+)\"");

    /** A directive whose body is yet to be read. */
    public static final class Admonition extends CustomBlock {
        private final String name;
        private final String title;
        private final boolean folded;
        private final StringBuilder body = new StringBuilder();
        private boolean closed;
        private int deepest;

        private Admonition(String name, String title, boolean folded) {
            this.name = name;
            this.title = title;
            this.folded = folded;
        }

        public Directive directive() {
            return Directive.of(name, title, folded, Joiner.unjoined(body.toString()));
        }

        public boolean isClosed() {
            return closed;
        }

        /** How many levels of colon fences are inside it. */
        public int deepest() {
            return deepest;
        }
    }

    private Admonitions() {}

    static Extension extension() {
        return (Parser.ParserExtension) builder -> builder.customBlockParserFactory((state, parent) -> start(state));
    }

    private static @Nullable BlockStart start(ParserState state) {
        Matcher indented = INDENTED.matcher(lineOf(state));
        Matcher fenced = FENCED.matcher(lineOf(state));
        Admonition block = indented.matches() ? indented(indented) : fenced.matches() ? fenced(fenced) : null;
        // Colons of an unknown kind may wrap a whole page, which reads better with the marks left in as text.
        if (block == null || state.getIndent() >= 4 || !(block.closed || Directive.isKnown(block.name))) {
            return BlockStart.none();
        }
        return BlockStart.of(new BodyParser(block))
                .atIndex(state.getLine().getContent().length());
    }

    private static @Nullable Admonition indented(Matcher head) {
        boolean tab = head.group("tab") != null;
        // "!!! That was fast" is a sentence, which would lose its first word as a block's name.
        if (!tab && !Directive.isKnown(head.group("name")) && head.group("rest").matches("[^\"]++")) {
            return null;
        }
        String title = head.group(tab ? "tab" : "rest").replaceFirst("^[^\"]*+\"(.*)\"$", "$1");
        Admonition block = tab
                ? new Admonition("tab-item", title, false)
                : new Admonition(head.group("name"), title, head.group("mark").startsWith("?"));
        block.closed = true;
        return block;
    }

    private static Admonition fenced(Matcher head) {
        String rest = head.group("rest").strip().replaceFirst("^\\[(.*)]$|^:++$", "$1");
        String attributes = head.group("pandoc");
        if (attributes == null) {
            String name = head.group(head.group("myst") != null ? "myst" : "name");
            return new Admonition(name.replaceFirst("^callout-", ""), rest, false);
        }
        // A second class may be one that hides the block, so with two it is of no known kind.
        String name = String.join(
                " ",
                CLASS.matcher(attributes).results().map(found -> found.group(1)).toList());
        Matcher title = TITLE.matcher(attributes);
        return new Admonition(
                name, (title.find() ? title.group(1) + " " : "") + rest, attributes.matches(".*collapse=\"?true.*"));
    }

    private static String lineOf(ParserState state) {
        return state.getLine()
                .getContent()
                .toString()
                .substring(state.getNextNonSpaceIndex())
                .strip();
    }

    private static final class BodyParser extends AbstractBlockParser {
        private final Admonition block;
        private final boolean indented;
        private int nested;
        private boolean pastHead;

        BodyParser(Admonition block) {
            this.block = block;
            indented = block.closed;
        }

        @Override
        public Admonition getBlock() {
            return block;
        }

        @Override
        public @Nullable BlockContinue tryContinue(ParserState state) {
            if (indented) {
                return state.isBlank() || state.getIndent() >= 4
                        ? BlockContinue.atColumn(state.getColumn() + 4)
                        : BlockContinue.none();
            }
            String line = lineOf(state);
            if (line.startsWith(":::")) {
                nested += line.chars().allMatch(c -> c == ':') ? -1 : 1;
                block.deepest = Math.max(block.deepest, nested);
            }
            block.closed = nested < 0;
            return block.closed ? BlockContinue.finished() : BlockContinue.atIndex(state.getIndex());
        }

        @Override
        public void addLine(SourceLine line) {
            if (pastHead) {
                block.body.append(line.getContent()).append('\n');
            }
            pastHead = true;
        }
    }
}
