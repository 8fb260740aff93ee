package hangtime.course.files;

import static hangtime.course.files.DraftLine.quoted;
import static hangtime.course.files.Rewrite.Proof.COMPLAINT_CHANGES;
import static hangtime.course.files.Rewrite.Proof.KEY_IS_READ;
import static hangtime.course.files.Rewrite.Proof.LINES_PASS;
import static hangtime.course.files.Rewrite.Proof.NONE;
import static java.util.stream.Collectors.joining;

import hangtime.text.UnknownNameException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The usual mistakes in a line's punctuation. Each rule only guesses, and {@link Diagnosis} tries the guess. */
final class TextRules {
    static final String BACKSLASH =
            "Between double quotes a backslash is taken as a code, which spoils a formula. Use single quotes.";
    static final String HASH =
            "A # after a space begins a comment, so the rest of the line is left out. Put the text in quotes.";
    static final String SYMBOL = "Text that starts with %s needs quotes round all of it.";
    static final String HYPHEN = "Each item of a list starts with a hyphen and then a space.";
    private static final String COLON = "Text that has a colon in it needs quotes round all of it.";

    /** A row of the table: what a line's value looks like, the mistake, and the value mended. */
    private record Swap(String keys, String value, String mistake, String mended) {}

    private static final String LISTS = "controls|show|plot|pad|buttons|choices|options|lessons|given|fps|distractors";
    private static final String SETS = "set|add|vary|solution";

    private static final List<Swap> SWAPS = List.of(
            new Swap(LISTS, "([^\\[{\"'].*,.*[^\\]])", "A list on one line goes in square brackets.", "[$1]"),
            new Swap(SETS, "([\\w-]+: .*[^}])", "Settings on one line go in curly brackets.", "{$1}"),
            new Swap(SETS, "[\\[(]([\\w-]+: .*)[\\])]", "Settings on one line go in curly brackets.", "{$1}"),
            new Swap(
                    SETS,
                    "(\\{[\\w-]+: [^,:]*[^,: ]);? ([\\w-]+: .*})",
                    "Settings on one line have commas between them.",
                    "$1, $2"),
            new Swap("sim", "([a-z-]+)", "The simulator's name goes after \"use:\".", "{use: $1}"),
            new Swap("level", "", "The rows of a level need a | after \"level:\".", "|"),
            new Swap(
                    "answer|within|at-least|at-most",
                    "\\{\\{([^{}]+)}}([^{}]*)",
                    "A formula uses the names under \"vary\" as they are. Braces are for text.",
                    "$1$2"),
            new Swap("", "//(.*)", "A comment starts with #.", "#$1"),
            new Swap(".*", "(\\{[\\w-]+: [^}]*?)[\\])]?", "This line opens a { and never closes it.", "$1}"),
            new Swap(
                    LISTS + "|hints|accept|\\w",
                    "(\\[[^\\]]*?)[})]?",
                    "This line opens a [ and never closes it.",
                    "$1]"));

    private static final Pattern TIGHT_COLON = Pattern.compile("((?:^ *(?:- +)?|[{,] *)[a-z][a-z-]*):(?=[^\\s/])");
    private static final Pattern EQUALS = Pattern.compile("((?:^ *(?:- +)?|[{,] *)[a-z][a-z-]*) *[=;] *");
    private static final Pattern NO_COLON = Pattern.compile("^( *(?:- +)?[a-z][a-z-]*)(?= |$)");
    private static final String MARK = "- *|(?:[*+]|\\(?[A-Ha-h1-9][.)]|[A-H]:)\\h+";
    private static final Pattern MARKER = Pattern.compile("^( *+)(?:" + MARK + ")?");
    private static final Pattern NEEDS_QUOTES = Pattern.compile("^(?:[*\\[\\]{}>|@%`&!#,\"']|[-?](?= |$))");

    private TextRules() {}

    static Stream<Rewrite> swap(Draft draft, int at) {
        DraftLine line = draft.line(at);
        return SWAPS.stream()
                .filter(swap -> line.key().matches(swap.keys()) && line.value().matches(swap.value()))
                .map(swap -> new Rewrite(
                        swap.mistake(),
                        draft.with(
                                at, line.withValue(line.value().replaceFirst("^" + swap.value() + "$", swap.mended()))),
                        COMPLAINT_CHANGES));
    }

    static Stream<Rewrite> colon(Draft draft, int at) {
        DraftLine line = draft.line(at);
        return Stream.of(
                        respelt(draft, at, TIGHT_COLON, "A colon needs a space after it."),
                        respelt(draft, at, EQUALS, "A name and its value have a colon between them."),
                        Stream.of(new Rewrite(
                                        "The first word of this line needs a colon after it.",
                                        draft.with(
                                                at,
                                                NO_COLON.matcher(line.text()).replaceFirst("$1:")),
                                        KEY_IS_READ))
                                .filter(any -> !line.hasKey() && !line.isItem()))
                .flatMap(rewrites -> rewrites);
    }

    /** Mends the lines that follow too, since such lines run together into one text. */
    private static Stream<Rewrite> respelt(Draft draft, int at, Pattern slip, String mistake) {
        if (!hasSlip(draft.line(at), slip)) {
            return Stream.empty();
        }
        int end = draft.endOfRun(at, line -> hasSlip(line, slip));
        List<String> mended = draft.rewritten(at, end, line -> {
            Matcher found = slip.matcher(line.text());
            return isBracketed(line) ? found.replaceAll("$1: ") : found.replaceFirst("$1: ");
        });
        boolean sure = !draft.line(at).isItem() || slip.equals(TIGHT_COLON);
        return Stream.of(new Rewrite(mistake, draft.with(at, end, mended), sure ? COMPLAINT_CHANGES : KEY_IS_READ));
    }

    private static boolean hasSlip(DraftLine line, Pattern slip) {
        Matcher found = slip.matcher(line.text());
        return isBracketed(line) ? found.find() : found.lookingAt();
    }

    private static boolean isBracketed(DraftLine line) {
        return line.value().matches("\\{[^{].*");
    }

    /** A list whose items start with stars, letters, nothing, or hyphens that touch them. */
    static Stream<Rewrite> hyphens(Draft draft, int at) {
        DraftLine first = draft.line(at);
        DraftLine above = draft.line(draft.above(at));
        boolean marked = first.body().matches("(?:" + MARK + ").*");
        boolean startsList =
                first.isLoose() && above.opensGroup() && above.key().matches(LISTS);
        if (first.isItem() || !(marked || startsList)) {
            return Stream.empty();
        }
        int end = draft.endOfRun(
                at, line -> line.indent() > first.indent() || (line.indent() == first.indent() && !line.hasKey()));
        List<String> items = draft.rewritten(
                at,
                end,
                line -> line.isEmpty()
                        ? line.text()
                        : line.indent() == first.indent()
                                ? MARKER.matcher(line.text()).replaceFirst("$1- ")
                                : line.shifted(Math.max(0, first.indent() + 2 - line.indent())));
        return Stream.of(
                new Rewrite(HYPHEN, draft.with(at, end, items), startsList && end > at + 1 ? NONE : COMPLAINT_CHANGES));
    }

    /** Text in brackets, where a comma, a brace or a # means something. */
    static Stream<Rewrite> quotesInBrackets(Draft draft, int at) {
        DraftLine line = draft.line(at);
        String value = line.value();
        boolean list = value.matches("\\[.*]") && line.key().matches(LISTS + "|hints|accept");
        if (!list && !value.matches("\\{[\\w-]+: .*}")) {
            return Stream.empty();
        }
        String inside = value.substring(1, value.length() - 1);
        String mended = list
                ? partsOfList(inside).map(TextRules::quotedInBrackets).collect(joining(", ", "[", "]"))
                : Stream.of(inside.split(", *(?=[\\w-]+: )"))
                        .map(DraftLine::of)
                        .map(part -> part.withValue(quotedInBrackets(part.value())))
                        .collect(joining(", ", "{", "}"));
        return mended.replace(" ", "").equals(value.replace(" ", ""))
                ? Stream.empty()
                : Stream.of(new Rewrite(
                        "Inside brackets, text needs quotes if it has a comma, a colon, a # or brackets of its own, or starts with a symbol.",
                        draft.with(at, line.withValue(mended)),
                        LINES_PASS));
    }

    static Stream<String> partsOfList(String inside) {
        return Pattern.compile(" *+(\"[^\"]*+\"(?= *(?:,|$))|'[^']*+'(?= *(?:,|$))|[^,]++)")
                .matcher(inside)
                .results()
                .map(part -> part.group(1).strip());
    }

    private static String quotedInBrackets(String text) {
        boolean whole = text.matches("\"[^\"]*\"|'[^']*'|\\[[^\\[]*]|\\{[\\w-]+: .*|[^{]*: [^{]*}|.*, [\\w -]+:.*");
        boolean unsafe = NEEDS_QUOTES.matcher(text).find() || text.matches(".*(?:[,\\[\\]{}]|: | #).*");
        return unsafe && !whole ? quoted(text) : text;
    }

    /** Text that needs quotes, or has the wrong ones. If it runs over several lines, it is put on one. */
    static Stream<Rewrite> quotes(Draft draft, int at) {
        DraftLine line = draft.line(at);
        if (line.key().matches(SETS + "|sim|" + LISTS)
                || line.value().matches("\\{[\\w -]+[:=].*|&\\w+(?: [\\[{].*)?|[|>][+-]?")) {
            return Stream.empty();
        }
        boolean allText = line.isItem() && !line.key().isEmpty() && isText(draft, at);
        DraftLine above = draft.line(draft.above(at));
        boolean below = line.isLoose() && above.opensGroup() && !above.key().matches(LISTS);
        if (line.key().isEmpty() && !line.isItem() && !below) {
            return Stream.empty();
        }
        int end = draft.endOfRun(at, next -> next.isLoose() && next.indent() >= line.indent() + (below ? 0 : 1));
        String text = Stream.concat(
                        Stream.of(allText || below ? line.body() : line.value()),
                        draft.rewritten(at + 1, end, DraftLine::body).stream())
                .filter(part -> !part.isEmpty())
                .collect(joining(" "));
        String mistake = mistakeIn(text);
        String mended = quoted(unquoted(text));
        return mistake.isEmpty()
                ? Stream.empty()
                : Stream.of(new Rewrite(
                        mistake,
                        draft.with(at, end, List.of(allText || below ? line.lead() + mended : line.withValue(mended))),
                        LINES_PASS));
    }

    /** A second line of text whose first word and colon pass for a key. */
    static Stream<Rewrite> secondSentence(Draft draft, int at) {
        DraftLine first = draft.line(at - 1);
        DraftLine second = draft.line(at);
        if (!first.key().matches("ask|why|hint|caption")
                || !second.text().matches("\\p{Lu}[^:]*: \\S+ \\S+ .*")
                || draft.unknown().flatMap(UnknownNameException::meant).isPresent()) {
            return Stream.empty();
        }
        String joined = first.withValue(quoted(unquoted(first.value()) + " " + second.body()));
        return Stream.of(new Rewrite(COLON, draft.with(at - 1, at + 1, List.of(joined)), LINES_PASS));
    }

    /** Whether what looks like an item's key is really the start of its text. */
    private static boolean isText(Draft draft, int at) {
        DraftLine item = draft.line(at);
        String list = draft.line(draft.parent(at)).key();
        return list.matches("hints?|distractors|lessons")
                || (list.matches("choices|options|accept")
                        && (!item.hasKey()
                                || draft.unknown()
                                        .filter(unknown -> unknown.name().equals(item.key())
                                                && unknown.meant().isEmpty())
                                        .isPresent()));
    }

    private static String mistakeIn(String text) {
        Matcher symbol = NEEDS_QUOTES.matcher(text);
        if (text.matches("\"[^\"]*\\\\[^\"]*\"")) {
            return BACKSLASH;
        } else if (text.matches("\"[^\"]*\"|'[^']*'")) {
            return "";
        } else if (text.matches("\"[^\"]*[”“]|[“”][^\"]*\"|'[^']*’|‘[^']*'")) {
            return "One of the quotes round this text is curly. Both must be straight.";
        } else if (text.matches("\"[^\"]*|'[^']*")) {
            return "This text opens a quote and never closes it.";
        } else if (!unquoted(text).equals(text)) {
            return "The quote mark inside this text ends it too soon. Put the other kind round the outside.";
        } else if (text.matches("[\"'].*")) {
            return "Text that starts with a quotation needs the other kind of quotes round all of it.";
        } else if (text.startsWith("#")) {
            return HASH;
        } else if (symbol.find()) {
            return SYMBOL.formatted(text.startsWith("{{") ? "{{" : symbol.group());
        }
        return text.matches(".*:(?: .*)?") ? COLON : "";
    }

    /** Takes off the quotes that were meant to go round the whole text, and leaves those that are part of it. */
    static String unquoted(String text) {
        if (text.matches("[\"“”][^\"]*[\"”“]|\"[^\"]*\"[\\w$].*\"|\"[^\"]*\\d\" [^\"]*\"")) {
            return text.substring(1, text.length() - 1).replaceAll("\\\\([\\\\\"])", "$1");
        } else if (text.matches("['‘][^']*['’]|'[^']*'\\w.*'")) {
            return text.substring(1, text.length() - 1);
        }
        return text.matches("\"[^\"]*|'[^']*") ? text.substring(1) : text;
    }
}
