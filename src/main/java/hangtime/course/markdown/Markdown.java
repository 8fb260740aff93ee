package hangtime.course.markdown;

import hangtime.course.files.Typography;
import hangtime.course.files.Yaml;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.commonmark.Extension;
import org.commonmark.ext.footnotes.FootnotesExtension;
import org.commonmark.ext.gfm.strikethrough.StrikethroughExtension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.task.list.items.TaskListItemsExtension;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Node;
import org.commonmark.node.SourceSpan;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** A piece of Markdown, parsed, which knows where in its file each of its nodes was written. */
public final class Markdown {
    private final String text;
    private final int firstLine;
    private final Node root;
    private final int[] lineEnds;

    private Markdown(String text, int firstLine, Parser parser) {
        this.text = text;
        this.firstLine = firstLine;
        root = parser.parse(text);
        IntStream.Builder ends = IntStream.builder();
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) == '\n' || text.charAt(i) == Joiner.JOIN) {
                ends.add(i);
            }
        }
        lineEnds = ends.build().toArray();
    }

    /** Parses text that begins at this line of its file. {@code warnings} takes a line and what is wrong on it. */
    public static Markdown parse(String written, int firstLine, BiConsumer<Integer, String> warnings) {
        String text = Typography.respacedMarkdown(written);
        Parser parser = parserFor(text);
        // Only the parser can say what is code, so a text that needs joining is parsed twice.
        Markdown first = new Markdown(text, firstLine, parser);
        String joined = Joiner.join(
                text, first.literalStretches(), (at, warning) -> warnings.accept(first.lineAt(at), warning));
        return joined.equals(text) ? first : new Markdown(joined, firstLine, parser);
    }

    /** An extension is loaded only for a text that may use it, which keeps the start quick. */
    private static Parser parserFor(String text) {
        List<Extension> extensions = new ArrayList<>(List.of(TablesExtension.create(), new Maths()));
        if (text.contains("~~")) {
            // One tilde means "about".
            extensions.add(
                    StrikethroughExtension.builder().requireTwoTildes(true).build());
        }
        if (text.contains("[^")) {
            extensions.add(FootnotesExtension.create());
        }
        if (text.contains("[ ]") || text.contains("[x]") || text.contains("[X]")) {
            extensions.add(TaskListItemsExtension.create());
        }
        if (text.contains(":::") || text.contains("!!!") || text.contains("???") || text.contains("=== \"")) {
            extensions.add(Admonitions.extension());
        }
        return Parser.builder()
                .extensions(extensions)
                .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
                // A list takes two parsers a level. These stop the parser just past the limit that is reported.
                .maxOpenBlockParsers(2 * Yaml.DEEPEST + 4)
                .maxInlineNesting(Yaml.DEEPEST)
                .build();
    }

    public Node root() {
        return root;
    }

    public int lineOf(Node node) {
        for (Node at = node; at != null; at = at.getParent()) {
            if (!at.getSourceSpans().isEmpty()) {
                return lineAt(startOf(at));
            }
        }
        return firstLine;
    }

    /** A node as it was typed, with its escapes. */
    public String sourceOf(Node node) {
        return node.getSourceSpans().isEmpty() ? "" : text.substring(startOf(node), endOf(node));
    }

    /** A lump of HTML with all of its line breaks. */
    public static String linesOf(HtmlBlock html) {
        return Joiner.unjoined(html.getLiteral());
    }

    private int lineAt(int index) {
        int found = Arrays.binarySearch(lineEnds, index);
        return firstLine + (found < 0 ? -found - 1 : found);
    }

    private NavigableMap<Integer, Integer> literalStretches() {
        NavigableMap<Integer, Integer> stretches = new TreeMap<>();
        Deque<Node> waiting = new ArrayDeque<>(List.of(root));
        while (!waiting.isEmpty()) {
            for (Node node = waiting.pop().getFirstChild(); node != null; node = node.getNext()) {
                boolean literal = node instanceof Code
                        || node instanceof FencedCodeBlock
                        || node instanceof IndentedCodeBlock
                        || node instanceof Maths.Inline
                        || node instanceof Admonitions.Admonition;
                if (literal && !node.getSourceSpans().isEmpty()) {
                    stretches.put(startOf(node), endOf(node));
                } else if (node.getFirstChild() != null) {
                    waiting.push(node);
                }
            }
        }
        return stretches;
    }

    private static int startOf(Node node) {
        return node.getSourceSpans().get(0).getInputIndex();
    }

    private static int endOf(Node node) {
        SourceSpan last = node.getSourceSpans().get(node.getSourceSpans().size() - 1);
        return last.getInputIndex() + last.getLength();
    }
}
