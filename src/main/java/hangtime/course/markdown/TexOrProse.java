package hangtime.course.markdown;

import java.util.regex.Pattern;

/** Tells TeX from prose, where the marks round it could mean either. */
final class TexOrProse {
    private static final Pattern ESCAPE = Pattern.compile("\\\\\\p{Punct}");
    private static final Pattern COMMAND = Pattern.compile("\\\\[a-zA-Z]++");
    private static final Pattern SIGN = Pattern.compile("[=^_]");
    private static final Pattern COMMENT = Pattern.compile("%.*");
    /** Three words in a row, a line of nothing but words, or Markdown's own marks. */
    private static final Pattern PROSE = Pattern.compile(
            "(?m)(?<!\\p{L})(?:\\p{L}{3,}+,? \\p{L}{2,}+,? \\p{L}{2,}+|\\p{L}{2,}+ \\p{L}{2,}+ \\p{L}{3})"
                    + "|^(?=.*\\p{L}{4})[\\p{L}\\h.,:;!?*-]++$(?:\\n|(?<=\\n.{1,200}))|\\$|\\*\\*\\p{L}");

    private TexOrProse() {}

    /** Whether {@code \[this\]} is a formula even in mid-sentence, where Markdown would have it be escaped brackets. */
    static boolean isSurelyTex(String text) {
        return text.indexOf(Joiner.JOIN) >= 0
                || COMMAND.matcher(unescaped(text)).find();
    }

    /** Whether it is one when it has a line to itself. */
    static boolean mayBeTex(String text) {
        return isSurelyTex(text) || SIGN.matcher(unescaped(text)).find();
    }

    /** Whether {@code \(this\)} is only an aside whose brackets were escaped. */
    static boolean isBracketedProse(String text) {
        return !mayBeTex(text) && holdsProse(text + "\n");
    }

    /** Whether a formula has words outside any braces, as it does when a lost closing mark has let a sentence in. */
    static boolean holdsProse(String tex) {
        StringBuilder outside = new StringBuilder();
        int depth = 0;
        for (char c : COMMENT.matcher(unescaped(tex)).replaceAll("").toCharArray()) {
            depth += c == '{' ? 1 : 0;
            outside.append(depth > 0 ? '0' : c);
            depth -= c == '}' && depth > 0 ? 1 : 0;
        }
        return PROSE.matcher(COMMAND.matcher(outside).replaceAll("0")).find();
    }

    private static String unescaped(String text) {
        return ESCAPE.matcher(text).replaceAll("0");
    }
}
