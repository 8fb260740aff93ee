package hangtime.classroom.gift;

import hangtime.text.PlainText;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One paragraph of Markdown, built from runs of text. It stays on one line, so no part of it can start a block. */
final class Line {
    /** How a run is set. An empty link is none. */
    record Style(boolean bold, boolean italic, String link) {
        static final Style PLAIN = new Style(false, false, "");
    }
    /** Shows nothing, and keeps two marks from being read as one. */
    private static final String JOINT = "<!-- -->";

    private static final String BREAK = "<br>";
    private static final Pattern BLANK = Pattern.compile("(?<![^ ])(?:\\\\_){3,}+");
    private static final Pattern LETTER = Pattern.compile("\\p{L}");
    private static final Pattern SPACES = Pattern.compile("(?U)[\\s\\p{Cc}]+");
    private static final Pattern UNSEEN = Pattern.compile("[\\p{Cs}\\ufdd0-\\ufdef\\ufeff\\ufffe\\uffff]");

    /** HTML indents code with no-break spaces. A single one is an editor's leftover. */
    private static final Pattern INDENT = Pattern.compile("(?U) ?+(\\u00a0[\\u00a0 ]++)(?=\\S)");

    private final StringBuilder markdown = new StringBuilder();
    private final StringBuilder run = new StringBuilder();
    private Style style = Style.PLAIN;
    private boolean afterFormula;
    private int breaks;
    private @Nullable String onlyFormula;

    void text(String text, Style textStyle) {
        if (!textStyle.equals(style)) {
            endRun();
            style = textStyle;
        }
        run.append(text.replace(Parts.BLANK, "_____"));
    }

    void formula(String tex) {
        endRun();
        boolean first = markdown.isEmpty();
        add("$" + tex + "$");
        afterFormula = true;
        onlyFormula = first ? tex : null;
    }

    void code(String code) {
        String words = SPACES.matcher(code).replaceAll(" ");
        String ticks = PlainText.ticksFor(words, 1);
        String pad = ticks.length() > 1 ? " " : "";
        markup(words.isBlank() ? words : ticks + pad + words + pad + ticks);
    }

    /** Code whose lines must not run together, or a comment would swallow the next. */
    void codeLines(String code) {
        List<String> lines = code.lines().toList();
        for (int at = 0; at < lines.size(); at++) {
            if (at > 0) {
                lineBreak();
            }
            code(lines.get(at));
        }
    }

    void markup(String markup) {
        endRun();
        add(markup);
    }

    void lineBreak() {
        endRun();
        breaks += markdown.isEmpty() ? 0 : 1;
    }

    String finish() {
        endRun();
        String line = markdown.toString().strip();
        if (onlyFormula != null) {
            return "$" + line + "$";
        }
        // Underscores after a space close no emphasis, and a line with a letter in it is no rule.
        return LETTER.matcher(line).find() && !line.contains("`") && !line.contains("$")
                ? BLANK.matcher(line).replaceAll(blank -> blank.group().replace("\\", ""))
                : line;
    }

    private void endRun() {
        if (run.isEmpty()) {
            return;
        }
        Matcher indent = INDENT.matcher(run);
        if ((markdown.isEmpty() || breaks > 0) && indent.lookingAt()) {
            add("&nbsp;".repeat(indent.group(1).length()));
            run.delete(0, indent.end());
        }
        String text = UNSEEN.matcher(SPACES.matcher(run).replaceAll(" ")).replaceAll("");
        run.setLength(0);
        if (style.link().isEmpty() || text.isBlank()) {
            emphasise(text).forEach(this::add);
        } else {
            add(text.startsWith(" ") ? " " : "");
            add("[" + String.join("", emphasise(text.strip())) + "](" + style.link() + ")");
            add(text.endsWith(" ") ? " " : "");
        }
    }
    /** Markdown sees emphasis for certain only where it hugs a letter or a digit. */
    private List<String> emphasise(String text) {
        String mark = (style.bold() ? "**" : "") + (style.italic() ? "*" : "");
        if (mark.isEmpty()) {
            return List.of(PlainText.asMarkdown(text));
        }
        int[] solid = IntStream.range(0, text.length())
                .filter(at -> Character.isLetterOrDigit(text.charAt(at)))
                .toArray();
        if (solid.length == 0) {
            return List.of(PlainText.asMarkdown(text));
        }
        int end = solid[solid.length - 1] + 1;
        return List.of(
                PlainText.asMarkdown(text.substring(0, solid[0])),
                mark + PlainText.asMarkdown(text.substring(solid[0], end)) + mark,
                PlainText.asMarkdown(text.substring(end)));
    }

    private void add(String piece) {
        char last = markdown.isEmpty() || breaks > 0 ? ' ' : markdown.charAt(markdown.length() - 1);
        String next = last == ' ' ? piece.stripLeading() : piece;
        if (next.isEmpty()) {
            return;
        }
        char first = next.charAt(0);
        boolean fuses = (first == last && (first == '*' || first == '`'))
                || (last == '!' && first == '[')
                || (afterFormula && (first == '$' || Character.isDigit(first)));
        markdown.append(BREAK.repeat(Math.min(breaks, 2)))
                .append(fuses ? JOINT : "")
                .append(next);
        breaks = 0;
        afterFormula = false;
        onlyFormula = next.isBlank() ? onlyFormula : null;
    }
}
