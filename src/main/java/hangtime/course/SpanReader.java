package hangtime.course;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;

/** Flattens the inside of a paragraph, heading or cell into spans. */
final class SpanReader {
    private final Reading reading;
    private final int firstLine;
    private final List<Span> spans = new ArrayList<>();
    private boolean inKey;

    private SpanReader(Reading reading, int firstLine) {
        this.reading = reading;
        this.firstLine = firstLine;
    }

    static List<Span> read(Node parent, Reading reading, int firstLine) {
        SpanReader reader = new SpanReader(reading, firstLine);
        reader.addChildren(parent, Set.of(), "");
        return List.copyOf(reader.spans);
    }

    /** A node's line in the file, given the line on which its Markdown began. */
    static int lineOf(Node node, int firstLine) {
        for (Node at = node; at != null; at = at.getParent()) {
            if (!at.getSourceSpans().isEmpty()) {
                return firstLine + at.getSourceSpans().get(0).getLineIndex();
            }
        }
        return firstLine;
    }

    private void addChildren(Node parent, Set<Span.Style> styles, String target) {
        for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
            add(node, inKey ? with(styles, Span.Style.KEY) : styles, target);
        }
    }

    private void add(Node node, Set<Span.Style> styles, String target) {
        if (node instanceof Text text) {
            spans.add(new Span(text.getLiteral(), styles, target));
        } else if (node instanceof Code code) {
            spans.add(new Span(code.getLiteral(), with(styles, Span.Style.CODE), target));
        } else if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
            spans.add(new Span(node instanceof SoftLineBreak ? " " : "\n", styles, target));
        } else if (node instanceof Emphasis || node instanceof StrongEmphasis) {
            addChildren(node, with(styles, node instanceof Emphasis ? Span.Style.ITALIC : Span.Style.BOLD), target);
        } else if (node instanceof Dollars.Inline formula) {
            Span.Style style = formula.display ? Span.Style.DISPLAY_FORMULA : Span.Style.FORMULA;
            spans.add(refer(new Span(formula.tex, Set.of(style), ""), node));
        } else if (node instanceof org.commonmark.node.Link link) {
            refer(new Span("", Set.of(Span.Style.LINK), link.getDestination()), node);
            addChildren(node, with(styles, Span.Style.LINK), link.getDestination());
        } else if (node instanceof Image image) {
            String description = Span.textOf(read(image, reading, firstLine));
            spans.add(refer(new Span(description, Set.of(Span.Style.IMAGE), image.getDestination()), node));
        } else if (node instanceof HtmlInline html) {
            addHtml(html, styles, target);
        }
    }

    private void addHtml(HtmlInline html, Set<Span.Style> styles, String target) {
        String tag = html.getLiteral().toLowerCase(Locale.ROOT);
        if (tag.matches("</?kbd>")) {
            inKey = tag.equals("<kbd>");
        } else if (tag.matches("<br\\s*/?>")) {
            spans.add(Span.plain("\n"));
        } else if (!tag.startsWith("<!--")) {
            reading.warn(lineOf(html, firstLine), BlockReader.HTML_WARNING);
            spans.add(new Span(html.getLiteral(), styles, target));
        }
    }

    private Span refer(Span span, Node node) {
        reading.refer(span, lineOf(node, firstLine));
        return span;
    }

    private static Set<Span.Style> with(Set<Span.Style> styles, Span.Style added) {
        Set<Span.Style> all = EnumSet.of(added);
        all.addAll(styles);
        return all;
    }
}
