package hangtime.classroom.gift;

import hangtime.course.Link;
import hangtime.text.BadInputException;
import hangtime.text.PlainText;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** Converts the parts of HTML that sit within a line: formulas, links, pictures, and raised or lowered text. */
record HtmlInlines(Formulas formulas, Consumer<String> warn) {
    private static final String LEVEL = "0123456789+-−=()";
    private static final String RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾";
    private static final String LOWERED = "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎";

    void text(String text, Line.Style style, Line line) {
        Matcher token = Formulas.TOKEN.matcher(text);
        int from = 0;
        while (token.find()) {
            line.text(text.substring(from, token.start()), style);
            formula(formulas.tex(token), line);
            from = token.end();
        }
        line.text(text.substring(from), style);
    }

    private void formula(String tex, Line line) {
        if (tex.isEmpty()) {
            return;
        }
        try {
            formulas.check(tex);
            line.formula(tex.endsWith("\\") ? tex + " {}" : tex);
        } catch (BadInputException broken) {
            warn.accept(broken.reason());
            line.code(tex);
        }
    }
    /** The address of a link, or empty if it would lead nowhere from a lesson. */
    String link(Element anchor) {
        String address = formulas.restore(anchor.attr("href")).strip();
        if (Link.isWeb(address)) {
            return destination(address);
        }
        if (!address.isEmpty()) {
            warn.accept("The link to \"" + address + "\" leads nowhere outside Moodle, so only its words are kept.");
        }
        return "";
    }

    void picture(Element image, Line line) {
        String source = formulas.restore(image.attr("src")).strip();
        String description = formulas.restore(image.attr("alt")).strip();
        String named = description.isEmpty() ? "Picture" : "Picture: " + description;
        if (Link.isWeb(source)) {
            warn.accept("A lesson fetches no pictures, so " + source + " is now a link.");
            line.text(named, new Line.Style(false, false, destination(source)));
        } else if (source.isEmpty() || source.startsWith("data:")) {
            warn.accept(
                    "A picture that is stored inside the text is left out. Save it as a file and add it to the lesson.");
            line.text("(" + named + ")", Line.Style.PLAIN);
        } else {
            String name = Link.parse(source.split("\\?", -1)[0]).path();
            String file = "images/" + name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
            warn.accept("GIFT files hold no pictures. Save this one beside the lesson as " + file + ".");
            line.markup("![" + PlainText.asMarkdown(description) + "]("
                    + destination(file.replace("%", "%25").replace("#", "%23")) + ")");
        }
    }
    /** Markdown has no raised or lowered text, and 10 to the 2 must not become 102. */
    void shifted(Element element, boolean raised, Line.Style style, Line line) {
        if (element.children().select("sup, sub, img").size() > 0) {
            warn.accept("Raised or lowered text keeps only one level, and no pictures.");
        }
        String text = formulas.restore(element.text());
        String mark = raised ? "^" : "_";
        if (text.chars().allMatch(c -> LEVEL.indexOf(c) >= 0)) {
            String digits = raised ? RAISED : LOWERED;
            text.chars().forEach(c -> line.text(String.valueOf(digits.charAt(LEVEL.indexOf(c))), style));
        } else if (text.matches("[A-Za-z0-9+\\-−=()/., ]{1,100}")) {
            line.formula("{}" + mark + "{\\mathrm{" + text + "}}");
        } else {
            line.text(mark + "(" + text + ")", style);
        }
    }

    private static String destination(String address) {
        return Pattern.compile("(?U)[\\s\\p{C}<>()\\\\|`$]")
                .matcher(address)
                .replaceAll(odd ->
                        URLEncoder.encode(odd.group(), StandardCharsets.UTF_8).replace("+", "%20"));
    }
}
