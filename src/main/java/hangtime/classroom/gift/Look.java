package hangtime.classroom.gift;

import java.util.Locale;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** What an element's style says. Text that was pasted from a word processor has its bold and its powers there. */
record Look(String style) {
    private static final Pattern BOLD = Pattern.compile("font-weight:(?:bold|[6-9]00)");
    private static final Pattern NOT_BOLD = Pattern.compile("font-weight:(?:normal|400)");
    private static final Pattern SYMBOLS = Pattern.compile("font-family:[\"']?(?:symbol|wingdings)");

    static Look of(Element element) {
        String style = element.attr("style")
                + (element.hasAttr("color") ? ";color:" + element.attr("color") : "")
                + (element.hasAttr("face") ? ";font-family:" + element.attr("face") : "")
                + (element.hasAttr("hidden") ? ";display:none" : "");
        return new Look(style.toLowerCase(Locale.ROOT).replace(" ", ""));
    }

    Line.Style over(Line.Style outer) {
        boolean bold = BOLD.matcher(style).find()
                || (outer.bold() && !NOT_BOLD.matcher(style).find());
        return new Line.Style(bold, outer.italic() || style.contains("font-style:italic"), outer.link());
    }

    boolean isHidden() {
        return style.contains("display:none") || style.contains("visibility:hidden");
    }

    boolean isColouredOrLined() {
        return style.contains("color:") || style.contains("text-decoration");
    }

    boolean isRaised() {
        return style.contains("vertical-align:super");
    }

    boolean isLowered() {
        return style.contains("vertical-align:sub");
    }

    boolean keepsLineBreaks() {
        return style.contains("white-space:pre");
    }

    /** Whether its letters stand for other signs, as D does for Δ. */
    boolean isSymbolFont() {
        return SYMBOLS.matcher(style).find();
    }
}
