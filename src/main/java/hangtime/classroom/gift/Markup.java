package hangtime.classroom.gift;

import hangtime.course.files.Yaml;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.nodes.Element;

/** Converts text in any of GIFT's formats to a lesson's Markdown, by way of HTML. */
final class Markup {
    private static final int MOST_TAGS = 100_000;
    private static final List<Extension> TABLES = List.of(TablesExtension.create());
    private static final Parser MARKDOWN = Parser.builder()
            .extensions(TABLES)
            .maxOpenBlockParsers(2 * Yaml.DEEPEST)
            .maxInlineNesting(Yaml.DEEPEST)
            .build();
    private static final HtmlRenderer RENDERER =
            HtmlRenderer.builder().extensions(TABLES).build();
    /** Outside HTML proper, a {@code <} is text unless it starts a well-known tag: {@code a<b} and {@code List<String>} are text. */
    private static final Pattern LESS_THAN = Pattern.compile(
            "(?i)<(?!!--|/?(?:a|b|i|u|s|p|br|hr|em|strong|sub|sup|span|div|font|img|ul|ol|li|pre|code|tt|h[1-6]|table|thead|tbody|tr|td|th|blockquote|audio|video|source|iframe|center|small|big|del|ins|strike|mark|kbd|samp|var|cite|caption|tfoot|colgroup|col|dl|dt|dd|figure|figcaption|math|svg|lang|o:p)(?:\\s*+/?>|\\s++[\\w-]++\\s*+=[^<>]*+>))");

    /** A tag, which may run over lines, or else a line break. One that follows a break in HTML adds nothing. */
    private static final Pattern TAG_OR_BREAK = Pattern.compile("(?i)<br\\s*+/?>\\h*+\\n|<[^<>]*+>|(?<!\\h)\\h*+\\n");

    private static final Pattern INDENT = Pattern.compile("(?m)^\\h++");

    /** The marks of the Multi-Language Content filter, as in <code>{mlang en}Down{mlang}</code>. */
    private static final Pattern LANGUAGE = Pattern.compile("(?i)\\{\\s*+mlang(\\s++[\\w, -]++)?}");

    private final org.jsoup.parser.Parser html = org.jsoup.parser.Parser.htmlParser();
    private final Set<String> checkedFormulas = new HashSet<>();
    private final Report report;

    Markup(Report report) {
        this.report = report;
    }

    String toMarkdown(Excerpt text, Format usual) {
        if (text.isEmpty()) {
            return "";
        }
        if (text.text().chars().filter(c -> c == '<').count() > MOST_TAGS) {
            throw text.problem("This text has more HTML tags than the limit of %s.".formatted(MOST_TAGS));
        }
        Format format = usual.of(text);
        Excerpt body = format.body(text);
        if (body.text().contains(Excerpt.COMMENT)) {
            report.warn(
                    body.from(body.text().indexOf(Excerpt.COMMENT)).line(),
                    "This line starts with //, so it is left out as a comment, as it is in Moodle. If it is text, join it to the line before with \\n.");
        }
        Formulas formulas = new Formulas(checkedFormulas);
        String source = format == Format.PLAIN ? body.unescaped() : formulas.hide(body.unescaped(), format);
        Element page = new Element("body");
        page.appendChildren(html.parseFragmentInput(withLanguages(toHtml(source, format)), page, ""));
        return text.checked(() -> new HtmlBlocks(formulas, message -> report.warn(text.line(), message)).convert(page));
    }

    /** Moodle keeps the line breaks of plain text and of its own format, and the indents of plain text. */
    private static String toHtml(String text, Format format) {
        return switch (format) {
            case PLAIN ->
                withBreaks(INDENT.matcher(text.replace("&", "&amp;").replace("<", "&lt;"))
                        .replaceAll(indent -> "&nbsp;"
                                .repeat(indent.group().replace("\t", "    ").length())));
            case MOODLE -> withBreaks(withLooseText(text));
            case HTML -> withUnclosedText(text);
            case MARKDOWN -> withLooseText(RENDERER.render(MARKDOWN.parse(text)));
        };
    }

    private static String withBreaks(String html) {
        return TAG_OR_BREAK
                .matcher(html)
                .replaceAll(found -> found.group().endsWith("\n") ? "<br>" : Matcher.quoteReplacement(found.group()));
    }

    /** Both ways of marking a language become Moodle's own. */
    private static String withLanguages(String html) {
        return LANGUAGE.matcher(html).replaceAll(mark -> mark.group(1) == null ? "</lang>" : "<lang>");
    }

    /** A parser would drop the end of {@code a<b}, as a tag that is never finished. */
    private static String withUnclosedText(String html) {
        int tail = html.lastIndexOf('>') + 1;
        return html.substring(0, tail) + html.substring(tail).replace("<", "&lt;");
    }

    private static String withLooseText(String html) {
        return LESS_THAN.matcher(html).replaceAll("&lt;");
    }
}
