package hangtime.classroom.gift;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import hangtime.text.BadInputException;
import hangtime.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jspecify.annotations.Nullable;

/** Converts HTML to Markdown: paragraphs, lists, quotations, code and tables. */
final class HtmlBlocks {
    private static final int DEEPEST = 60;
    private static final String LOST_STYLE = "Colours, underlining and striking out are not kept.";
    private final HtmlInlines inlines;
    private final List<String> blocks = new ArrayList<>();
    private Line line = new Line();
    private int depth;

    HtmlBlocks(Formulas formulas, Consumer<String> warn) {
        this(new HtmlInlines(formulas, warn), 0);
    }

    private HtmlBlocks(HtmlInlines inlines, int depth) {
        this.inlines = inlines;
        this.depth = depth;
    }

    String convert(Element parent) {
        return String.join("\n\n", blocksOf(parent.childNodes(), Line.Style.PLAIN));
    }

    private List<String> blocksOf(List<Node> nodes, Line.Style style) {
        HtmlBlocks inner = new HtmlBlocks(inlines, depth);
        inner.addAll(nodes, style);
        inner.addBlock("");
        return inner.blocks;
    }

    private void addAll(List<Node> nodes, Line.Style style) {
        for (Node node : nodes) {
            if (node instanceof TextNode text) {
                addText(text, style);
            } else if (node instanceof Element element) {
                if (++depth > DEEPEST) {
                    throw new BadInputException("This text is nested deeper than the limit of " + DEEPEST + " levels.");
                }
                addStyled(element, style);
                depth--;
            }
        }
    }

    private void addText(TextNode text, Line.Style style) {
        String words = text.getWholeText();
        boolean broken =
                words.contains("\n") && Look.of(requireNonNull(text.parent())).keepsLineBreaks();
        List<String> lines = broken ? List.of(words.split("\n", -1)) : List.of(words);
        for (int at = 0; at < lines.size(); at++) {
            if (at > 0) {
                line.lineBreak();
            }
            inlines.text(lines.get(at), style, line);
        }
    }

    private void addStyled(Element element, Line.Style outer) {
        Look look = Look.of(element);
        if (look.isHidden()) {
            warn("Text that Moodle hides from students is left out.");
            return;
        }
        if (look.isColouredOrLined() && element.hasText()) {
            warn(LOST_STYLE);
        }
        if (look.isSymbolFont() && element.hasText()) {
            warn("\"%s\" was in a font of symbols, and now shows as ordinary letters.".formatted(element.text()));
        }
        if (isTranslation(element)) {
            warn("A lesson has one language, so this text shows all of its translations, each on its own line.");
            if (isTranslation(element.previousElementSibling()) && !followsText(element)) {
                line.lineBreak();
            }
        }
        if (element.nameIs("span") && (look.isRaised() || look.isLowered())) {
            inlines.shifted(element, look.isRaised(), outer, line);
        } else {
            add(element, look.over(outer));
        }
    }

    private static boolean isTranslation(@Nullable Element element) {
        return element != null && (element.nameIs("lang") || element.hasClass("multilang"));
    }

    private static boolean followsText(Element element) {
        return element.previousSibling() instanceof TextNode text && !text.isBlank();
    }

    private void add(Element element, Line.Style style) {
        List<Node> inside = element.childNodes();
        Line.Style bold = new Line.Style(true, style.italic(), style.link());
        switch (element.normalName()) {
            case "b", "strong" -> addAll(inside, Look.of(element).over(bold));
            case "i", "em", "var", "cite" -> addAll(inside, new Line.Style(style.bold(), true, style.link()));
            case "a" -> addAll(inside, new Line.Style(style.bold(), style.italic(), inlines.link(element)));
            case "span", "font", "small", "big", "abbr", "label", "lang", "o:p" -> addAll(inside, style);
            case "u", "ins", "s", "strike", "del", "mark" -> {
                warn(LOST_STYLE);
                addAll(inside, style);
            }
            case "br" -> line.lineBreak();
            case "img" -> inlines.picture(element, line);
            case "sup", "sub" -> inlines.shifted(element, element.nameIs("sup"), style, line);
            case "code", "tt", "kbd", "samp" -> line.codeLines(verbatim(element));
            case "p", "div", "li", "dl", "dt", "dd", "center", "section", "figure", "figcaption" ->
                blocksOf(inside, style).forEach(this::addBlock);
            case "h1", "h2", "h3", "h4", "h5", "h6" -> blocksOf(inside, bold).forEach(this::addBlock);
            case "hr" -> addBlock("***");
            case "pre" ->
                addBlock(PlainText.fenced(
                        "", verbatim(element).replace("\t", "    ").stripTrailing()));
            case "blockquote" ->
                addBlock(String.join("\n\n", blocksOf(inside, style))
                        .lines()
                        .map(text -> "> " + text)
                        .collect(joining("\n")));
            case "ul", "ol" -> addBlock(list(element, style));
            case "table" -> table(element, style);
            case "script", "style", "iframe", "object", "embed", "audio", "video", "svg", "math", "input", "select" ->
                warn("A lesson cannot show <" + element.normalName() + ">, so it is left out.");
            default -> {
                warn("A lesson cannot show <" + element.normalName() + ">, so only the text inside it is kept.");
                addAll(inside, style);
            }
        }
    }

    private void warn(String message) {
        inlines.warn().accept(message);
    }

    private String verbatim(Element element) {
        if (!element.select("img, sup, sub, a").isEmpty()) {
            warn("Code is kept as plain text, without its pictures, links and raised or lowered text.");
        }
        element.select("div + div, p + p").before("<br>");
        return inlines.formulas()
                .restore(element.wholeText())
                .replaceAll("[\\p{Cc}\\p{Cs}\\u00a0\\u2028\\u2029&&[^\\t\\n]]", " ");
    }
    /** Ends the paragraph that is being built, and adds this after it. */
    private void addBlock(String block) {
        Stream.of(line.finish(), block).filter(text -> !text.isEmpty()).forEach(blocks::add);
        line = new Line();
    }

    private String list(Element list, Line.Style style) {
        if (list.attr("type").matches("(?i)[ai]") || list.attr("style").matches("(?is).*(alpha|latin|roman).*")) {
            warn("A list that had letters now has numbers.");
        }
        int number = list.attr("start").matches("\\d{1,6}") ? Integer.parseInt(list.attr("start")) : 1;
        List<String> items = new ArrayList<>();
        for (Node item : list.childNodes()) {
            String text = String.join("\n\n", blocksOf(List.of(item), style));
            if (!text.isEmpty()) {
                String marker = list.normalName().equals("ol") ? number++ + ". " : "- ";
                items.add(marker + text.replaceAll("\n(?=[^\n])", "\n" + " ".repeat(marker.length())));
            }
        }
        return String.join("\n", items);
    }

    private void table(Element table, Line.Style style) {
        if (!table.select("[colspan], [rowspan], td table, td ul, td ol, td pre")
                .isEmpty()) {
            warn("A table's merged cells, and lists or tables inside it, lose their shape.");
        }
        List<List<String>> rows = new ArrayList<>();
        for (Element part : table.children()) {
            if (part.normalName().equals("caption")) {
                blocksOf(part.childNodes(), style).forEach(this::addBlock);
            } else {
                part.children().stream()
                        .filter(row -> row.childrenSize() > 0)
                        .forEach(row -> rows.add(row.children().stream()
                                .map(cell -> cell(cell, style))
                                .toList()));
            }
        }
        if (!rows.isEmpty()) {
            // Markdown cuts every row to the length of the first.
            int columns = rows.stream().mapToInt(List::size).max().orElseThrow();
            List<String> lines = new ArrayList<>(rows.stream()
                    .map(row -> "| " + String.join(" | ", row) + " |")
                    .toList());
            lines.set(0, lines.get(0) + " |".repeat(columns - rows.get(0).size()) + "\n|" + " --- |".repeat(columns));
            addBlock(String.join("\n", lines));
        }
    }

    private String cell(Element cell, Line.Style style) {
        return String.join("<br>", blocksOf(cell.childNodes(), style))
                .replace("\n", "<br>")
                .replaceAll("(?<!\\\\)\\|", "\\\\|");
    }
}
