package hangtime.text;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;

class PlainTextTest {
    private static String shown(String markdown) {
        String html =
                HtmlRenderer.builder().build().render(Parser.builder().build().parse(markdown));
        return Jsoup.parse(html).text();
    }

    @Property(seed = "3", tries = 2000)
    void anyLineShowsAsItselfInAParagraphAndInAHeading(
            @ForAll
                    @StringLength(max = 7)
                    @Chars({
                        'a', '1', ' ', '#', '*', '_', '-', '+', '=', '.', ')', '>', '<', '~', '`', '[', ']', '\\', '&',
                        ';'
                    })
                    String text) {
        String words = text.strip().replaceAll(" +", " ");
        assertThat(shown(PlainText.asMarkdown(words))).isEqualTo(words);
        assertThat(shown("## " + PlainText.lineAsMarkdown(words))).isEqualTo(words);
    }
}
