package hangtime.course;

import hangtime.course.files.Slip;
import hangtime.course.files.Typography;
import hangtime.course.files.Yaml;
import hangtime.draw.Lettering;
import hangtime.text.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.Text;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.jspecify.annotations.Nullable;

/** Turns Markdown into blocks. */
final class BlockReader {
    static final String HTML_WARNING = "Raw HTML is shown as text.";

    private static final Parser PARSER = Parser.builder()
            .extensions(List.of(TablesExtension.create(), new Dollars()))
            .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
            // A list takes two parsers a level. These stop the parser just past the limit that is reported below.
            .maxOpenBlockParsers(2 * Yaml.DEEPEST + 4)
            .maxInlineNesting(Yaml.DEEPEST)
            .build();
    private static final Pattern CALLOUT = Pattern.compile("(?i)\\[!(note|tip|important|warning|caution)]\\s*");

    private final Reading reading;
    private @Nullable FenceReader fences;
    private int firstLine = 1;
    private int depth;

    BlockReader(Reading reading) {
        this.reading = reading;
    }

    List<Block> readLesson(String markdown, int line) {
        fences = new FenceReader(reading);
        return readProse(markdown, line);
    }

    /** Reads Markdown that begins at this line of its file. Outside a lesson, every fenced block is just code. */
    List<Block> readProse(String markdown, int line) {
        int outerFirstLine = firstLine;
        firstLine = line;
        try {
            return children(PARSER.parse(Typography.respacedMarkdown(markdown)));
        } catch (IllegalArgumentException overLimit) {
            return List.of(reading.broken(line, new BadInputException(BadInputException.wordsOf(overLimit)), ""));
        } finally {
            firstLine = outerFirstLine;
        }
    }

    private List<Block> children(Node parent) {
        if (depth > Yaml.DEEPEST) {
            return List.of(reading.broken(lineOf(parent), Folds.tooDeep(), ""));
        }
        int outerDepth = depth;
        Folds blocks = new Folds(this, reading);
        for (Node node : nodesIn(parent)) {
            depth = outerDepth + blocks.depth();
            if (node instanceof HtmlBlock html) {
                blocks.addHtml(html.getLiteral(), lineOf(html));
            } else if (node instanceof Paragraph) {
                paragraph(spans(node)).forEach(blocks::add);
            } else {
                block(node).ifPresent(blocks::add);
            }
        }
        depth = outerDepth;
        return blocks.finish();
    }

    private Optional<Block> block(Node node) {
        Block block = null;
        if (node instanceof Heading heading) {
            block = reading.locate(new Block.Heading(heading.getLevel(), spans(node)), lineOf(node));
        } else if (node instanceof ListBlock) {
            block = new Block.Items(
                    node instanceof OrderedList ordered ? ordered.getMarkerStartNumber() : null,
                    nodesIn(node).stream().map(this::children).toList());
        } else if (node instanceof BlockQuote) {
            block = new Block.Callout(takeTone(node), children(node));
        } else if (node instanceof FencedCodeBlock fence) {
            block = fenced(fence);
        } else if (node instanceof IndentedCodeBlock code) {
            block = Block.Code.of("", code.getLiteral());
        } else if (node instanceof Dollars.Fenced formula) {
            block = formula(formula.tex.toString(), node);
        } else if (node instanceof TableBlock) {
            block = table(node);
        } else if (node instanceof ThematicBreak) {
            block = new Block.Divider();
        }
        return Optional.ofNullable(block);
    }

    private Block fenced(FencedCodeBlock fence) {
        String language = fence.getInfo().split("\\h", 2)[0].toLowerCase(Locale.ROOT);
        if (language.equals("math")) {
            return formula(fence.getLiteral(), fence);
        }
        FenceReader reader = fences;
        if (reader == null) {
            return Block.Code.of(language, fence.getLiteral());
        }
        String source = fence.getLiteral();
        int line = lineOf(fence);
        Optional<Slip> open = OpenFence.of(fence, line);
        return depth == 1
                ? new Block.Unread(() -> reader.read(language, source, line, open))
                : reader.read(language, source, line, open);
    }

    private Block formula(String tex, Node node) {
        reading.refer(new Span(tex.strip(), Set.of(Span.Style.DISPLAY_FORMULA), ""), lineOf(node));
        return new Block.Formula(tex.strip());
    }

    /** Images and display formulas stand on their own, so they split the paragraph that holds them. */
    private static List<Block> paragraph(List<Span> spans) {
        List<Block> blocks = new ArrayList<>();
        int from = 0;
        for (int i = 0; i <= spans.size(); i++) {
            Span span = i < spans.size() ? spans.get(i) : null;
            if (span == null || span.is(Span.Style.IMAGE) || span.is(Span.Style.DISPLAY_FORMULA)) {
                int to = i;
                while (to > from && spans.get(to - 1).text().isBlank()) {
                    to--;
                }
                List<Span> words = spans.subList(from, to).stream()
                        .dropWhile(word -> word.text().isBlank())
                        .toList();
                if (!words.isEmpty()) {
                    blocks.add(new Block.Paragraph(words));
                }
                if (span != null) {
                    blocks.add(
                            span.is(Span.Style.IMAGE)
                                    ? new Block.Figure(span.target(), span.text())
                                    : new Block.Formula(span.text()));
                }
                from = i + 1;
            }
        }
        return blocks;
    }

    /** Removes a marker such as {@code [!TIP]} from the head of a quotation, and returns what it named. */
    private static Block.Tone takeTone(Node quote) {
        if (quote.getFirstChild() instanceof Paragraph paragraph && paragraph.getFirstChild() instanceof Text text) {
            Matcher marker = CALLOUT.matcher(text.getLiteral());
            if (marker.lookingAt()) {
                text.setLiteral(text.getLiteral().substring(marker.end()));
                if (text.getLiteral().isEmpty() && text.getNext() instanceof SoftLineBreak lineBreak) {
                    lineBreak.unlink();
                }
                return Block.Tone.valueOf(marker.group(1).toUpperCase(Locale.ROOT));
            }
        }
        return Block.Tone.QUOTE;
    }

    private Block table(Node table) {
        return new Block.Table(nodesIn(table).stream()
                .flatMap(section -> nodesIn(section).stream())
                .map(row -> nodesIn(row).stream().map(this::cell).toList())
                .toList());
    }

    private Block.Cell cell(Node cell) {
        TableCell.Alignment alignment = ((TableCell) cell).getAlignment();
        return new Block.Cell(
                spans(cell),
                alignment == TableCell.Alignment.RIGHT
                        ? Lettering.Align.RIGHT
                        : alignment == TableCell.Alignment.CENTER ? Lettering.Align.CENTRE : Lettering.Align.LEFT);
    }

    private List<Span> spans(Node node) {
        return SpanReader.read(node, reading, firstLine);
    }

    private int lineOf(Node node) {
        return SpanReader.lineOf(node, firstLine);
    }

    private static List<Node> nodesIn(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext)
                .toList();
    }
}
