package hangtime.classroom.gift;

import hangtime.course.files.Yaml;
import java.util.List;
import java.util.regex.Pattern;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;

/** Converts text in any of GIFT's formats to a lesson's Markdown, by way of HTML. */
final class Markup {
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
            "(?i)<(?!!--|/?(?:a|b|i|u|s|p|br|hr|em|strong|sub|sup|span|div|font|img|ul|ol|li|pre|code|tt|h[1-6]|table|thead|tbody|tr|td|th|blockquote|audio|video|source|iframe)(?:\\s*+/?>|\\s++[\\w-]++\\s*+=[^<>]*+>))");

    private Markup() {}

    static String toMarkdown(Excerpt text, Format usual, Report report) {
        if (text.isEmpty()) {
            return "";
        }
        Format format = usual.of(text);
        Excerpt body = format.body(text);
        Formulas formulas = new Formulas();
        String html = switch (format) {
            case PLAIN ->
                body.unescaped(" ").replace("&", "&amp;").replace("<", "&lt;").replace("\n", "<br>");
            case MOODLE ->
                withLooseText(formulas.hide(body.unescaped(" "), format)).replace("\n", "<br>");
            case HTML -> formulas.hide(body.unescaped("\n"), format);
            case MARKDOWN ->
                withLooseText(RENDERER.render(MARKDOWN.parse(formulas.hide(body.unescaped("\n"), format))));
        };
        return text.checked(() -> new HtmlBlocks(formulas, message -> report.warn(text.line(), message))
                .convert(Jsoup.parseBodyFragment(html).body()));
    }

    private static String withLooseText(String html) {
        return LESS_THAN.matcher(html).replaceAll("&lt;");
    }
}
