package hangtime.classroom.gift;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A question taken apart, as in {@code ::title:: stem {answers ####general feedback}}.
 *
 * @param stem holds {@link #BLANK} where the answers stood, if text follows them
 * @param answers null for a description, which has no braces
 * @param bareFormulas whether braces in its formulas had to be taken as text, though they were not escaped
 */
record Parts(String title, Excerpt stem, @Nullable Excerpt answers, Excerpt general, boolean bareFormulas) {
    /** Stands for the missing word until the text has been converted, since Markdown could read underscores as markup. */
    static final String BLANK = "\ufdd2";

    private static final String ADVICE = " Write \\{ and \\} for braces that are text.";

    /** The start of a gap such as <code>{1:MC:=down~up}</code>. */
    private static final Pattern CLOZE = Pattern.compile(
            "\\{\\s*+[\\d.]*+(?::|__)(?:MULTICHOICE|MULTIRESPONSE|SHORTANSWER|NUMERICAL|MC|MR|SA|MW|NM)[A-Z_]{0,4}(?::|__)");

    static Parts of(Excerpt source) {
        Excerpt rest = source;
        String title = "";
        if (source.marks().startsWith("::")) {
            if (source.marks().indexOf("::", 2) < 0) {
                throw source.problem("This title has no closing ::.");
            }
            title = source.from(2).upTo("::").words();
            rest = source.from(2).after("::");
        }
        Matcher gap = CLOZE.matcher(rest.marks());
        if (gap.find()) {
            throw rest.from(gap.start())
                    .problem(
                            "This is a Cloze gap, which GIFT cannot hold. Write each gap as a question of its own, such as {=right ~wrong}.");
        }
        boolean bareFormulas = rest.marks().indexOf('{') != rest.marks().lastIndexOf('{');
        if (bareFormulas) {
            rest = rest.withFormulasAsText();
        }
        int open = rest.marks().indexOf('{');
        int close = rest.marks().indexOf('}');
        if (open < 0 && close < 0) {
            return new Parts(title, rest, null, rest.before(0), bareFormulas);
        }
        checkBraces(rest, open, close);
        Excerpt tail = rest.from(close + 1);
        Excerpt stem = tail.isEmpty()
                ? rest.before(open)
                : Excerpt.of(rest.before(open).text() + BLANK + tail.text(), rest.line());
        Excerpt inside = rest.before(close).from(open + 1);
        int general = inside.marks().lastIndexOf("####");
        if (general < 0) {
            return new Parts(title, stem.trim(), inside.trim(), inside.before(0), bareFormulas);
        }
        Excerpt feedback = inside.from(general + 4).trim();
        return new Parts(title, stem.trim(), inside.before(general).trim(), feedback, bareFormulas);
    }

    private static void checkBraces(Excerpt question, int open, int close) {
        if (close < 0) {
            throw question.from(open).problem("This { is not closed before the next blank line." + ADVICE);
        }
        if (open < 0 || close < open) {
            throw question.from(close).problem("This } has no { before it." + ADVICE);
        }
        int another = Math.max(
                question.marks().indexOf('{', open + 1), question.marks().indexOf('}', close + 1));
        if (another >= 0) {
            throw question.from(another)
                    .problem("A question has one pair of braces, and a blank line before the next question." + ADVICE);
        }
    }
}
