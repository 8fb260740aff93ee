package hangtime.course;

import hangtime.course.markdown.Leftovers;
import hangtime.course.markdown.Markdown;
import hangtime.course.markdown.Maths;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import org.commonmark.ext.footnotes.FootnoteReference;
import org.commonmark.ext.gfm.strikethrough.Strikethrough;
import org.commonmark.ext.task.list.items.TaskListItemMarker;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.jspecify.annotations.Nullable;

/** Flattens the inside of a paragraph, heading or cell into spans. */
final class SpanReader {
    /** Stands for a formula or a piece of code among a line's words. */
    private static final char OBJECT = '\ufffc';

    private final Node parent;
    private final Markdown source;
    private final Reading reading;
    private final List<Span> spans = new ArrayList<>();
    /** The styles that HTML tags have turned on. */
    private final Set<Span.Style> tagged = EnumSet.noneOf(Span.Style.class);

    private final StringBuilder typed = new StringBuilder();
    private int line;
    /** One warning of HTML is enough for a line. */
    private int lineOfLastHtml;

    private SpanReader(Node parent, Markdown source, Reading reading) {
        this.parent = parent;
        this.source = source;
        this.reading = reading;
        line = source.lineOf(parent);
    }

    static List<Span> read(Node parent, Markdown source, Reading reading) {
        SpanReader reader = new SpanReader(parent, source, reading);
        if (parent.getPrevious() instanceof TaskListItemMarker box) {
            reader.spans.add(Span.plain(box.isChecked() ? "☑ " : "☐ ").with(Span.Style.CHECKBOX));
        }
        reader.addChildren(parent, Span.plain(""));
        reader.endLine();
        if (!reader.tagged.isEmpty()) {
            reading.warn(
                    source.lineOf(parent),
                    "A tag such as <b> or <i> is never closed here, and is not shown. If its < means less than, write \\<.");
        }
        return List.copyOf(reader.spans);
    }

    /** {@code around} has the styles and the link that the children are inside. */
    private void addChildren(Node node, Span around) {
        for (Node child = node.getFirstChild(); child != null; child = child.getNext()) {
            int childLine = source.lineOf(child);
            if (childLine > line) {
                endLine();
                line = childLine;
            }
            add(child, around);
        }
    }

    private void add(Node node, Span around) {
        if (node instanceof Text text) {
            addText(text, around);
        } else if (node instanceof Code code) {
            typed.append(OBJECT);
            addWords(code.getLiteral(), around.with(Span.Style.CODE));
        } else if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
            addWords(node instanceof SoftLineBreak ? " " : "\n", around);
        } else if (node instanceof Emphasis) {
            if (isProduct(node)) {
                reading.warn(line, "Two stars here are read as italics, and not shown. Write \\* for a times sign.");
            }
            addChildren(node, around.with(Span.Style.ITALIC));
        } else if (node instanceof StrongEmphasis) {
            addChildren(node, around.with(Span.Style.BOLD));
        } else if (node instanceof Maths.Inline formula) {
            typed.append(OBJECT);
            Span.Style style = formula.display ? Span.Style.DISPLAY_FORMULA : Span.Style.FORMULA;
            spans.add(refer(new Span(formula.tex, Set.of(style), "")));
        } else if (node instanceof org.commonmark.node.Link link) {
            addLink(link, around);
        } else if (node instanceof Image image) {
            addImage(image.getDestination(), Span.textOf(read(image, source, reading)));
            if (image.getTitle() != null) {
                addWords(image.getTitle(), around.with(Span.Style.ITALIC));
                addWords("\n", around);
            }
        } else if (node instanceof HtmlInline html) {
            addHtml(html, around);
        } else if (node instanceof Strikethrough) {
            addChildren(node, around.with(Span.Style.STRUCK));
        } else if (node instanceof FootnoteReference note) {
            // The brackets keep it from being read as a power.
            addWords("[" + reading.footnote(note.getLabel()) + "]", around.with(Span.Style.SUPERSCRIPT));
        }
    }

    private void addText(Text text, Span around) {
        String written = source.sourceOf(text);
        if (!written.contains("[[")) {
            typed.append(written);
            addWords(text.getLiteral(), around);
            return;
        }
        typed.append(WikiLink.PATTERN.matcher(written).replaceAll(""));
        Matcher found = WikiLink.PATTERN.matcher(text.getLiteral());
        int from = 0;
        for (; found.find(); from = found.end()) {
            addWords(text.getLiteral().substring(from, found.start()), around);
            WikiLink link = WikiLink.of(found);
            if (link.isImage()) {
                addImage(link.destination(), link.words());
            } else {
                if (link.embeds()) {
                    reading.warn(line, "Only an image can be embedded, so this is shown as a link.");
                }
                addWords(link.words(), linked(link.destination(), around));
            }
        }
        addWords(text.getLiteral().substring(from), around);
    }

    private void addLink(org.commonmark.node.Link link, Span around) {
        Span inside = linked(link.getDestination(), around);
        addChildren(link, inside);
        // A link with no words of its own could not be followed.
        if (link.getFirstChild() == null || (link.getFirstChild() instanceof Image only && only.getNext() == null)) {
            addWords(link.getDestination(), inside);
        }
        if (link.getTitle() != null && !link.getTitle().isBlank()) {
            addWords(" (" + link.getTitle() + ")", around);
        }
    }

    private Span linked(String destination, Span around) {
        refer(new Span("", Set.of(Span.Style.LINK), destination));
        return new Span("", around.styles(), destination).with(Span.Style.LINK);
    }

    private void addImage(String file, String description) {
        if (!(parent instanceof Paragraph)) {
            reading.warn(line, "In a heading or a table, the window shows only an image's description.");
        }
        spans.add(refer(new Span(description, Set.of(Span.Style.IMAGE), file)));
    }

    private void addHtml(HtmlInline html, Span around) {
        String tag = html.getLiteral().toLowerCase(Locale.ROOT);
        Span.Style style = styleOf(tag.replace("</", "<"));
        if (style != null && tag.startsWith("</")) {
            tagged.remove(style);
        } else if (style != null) {
            tagged.add(style);
        } else if (tag.matches("<br\\s*/?>")) {
            spans.add(Span.plain("\n"));
        } else if (!tag.startsWith("<!--")) {
            if (line != lineOfLastHtml) {
                reading.warn(line, Leftovers.ofHtml(html.getLiteral()));
            }
            lineOfLastHtml = line;
            addWords(html.getLiteral(), around);
        }
    }

    private static Span.@Nullable Style styleOf(String tag) {
        return switch (tag) {
            case "<kbd>" -> Span.Style.KEY;
            case "<b>", "<strong>" -> Span.Style.BOLD;
            case "<i>", "<em>" -> Span.Style.ITALIC;
            case "<code>" -> Span.Style.CODE;
            case "<del>" -> Span.Style.STRUCK;
            case "<sub>" -> Span.Style.SUBSCRIPT;
            case "<sup>" -> Span.Style.SUPERSCRIPT;
            default -> null;
        };
    }

    /** Whether this is the middle of a sum such as {@code E = m*g*h}. */
    private boolean isProduct(Node emphasis) {
        return emphasis.getPrevious() instanceof Text before
                && emphasis.getNext() instanceof Text after
                && before.getLiteral().matches("[^=]*+=.*[\\w)]|.*\\d")
                && after.getLiteral().matches("[\\w(].*");
    }

    private void addWords(String words, Span around) {
        Span span = new Span(words, around.styles(), around.target());
        for (Span.Style style : tagged) {
            span = span.with(style);
        }
        if (!words.isEmpty()) {
            spans.add(span);
        }
    }

    private void endLine() {
        reading.noteWords(typed.toString(), line);
        typed.setLength(0);
    }

    private Span refer(Span span) {
        reading.refer(span, line);
        return span;
    }
}
