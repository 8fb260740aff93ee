package hangtime.course.files;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/** Finds text that is valid YAML, but does not say what its author wrote. */
final class SilentSlips {
    private static final int MOST = 100;

    /** The keys that hold whole sentences, and those that hold a few words. After any other, a # is a comment. */
    private static final Set<String> SENTENCES =
            Set.of("ask", "why", "why-not", "hint", "hints", "caption", "otherwise", "advice", "too-low", "too-high");

    private static final Set<String> PHRASES =
            Set.of("title", "text", "label", "choices", "match", "distractors", "accept");

    /** The TeX commands that begin like one of YAML's own codes. Any other makes the parser stop. */
    private static final Pattern TEX = Pattern.compile(
            "\\\\(?:[abefrvLNP][a-z]|n(?:u|e|eq|abla|ot)(?![a-z])|t(?:heta|imes|an|ext|au|o\\b|frac|ilde|herefore|riangle))");

    private final String source;
    private final List<String> lines;
    private final int firstLine;
    private final List<Slip> found = new ArrayList<>();
    private final Set<Node> seen = Collections.newSetFromMap(new IdentityHashMap<>());

    private SilentSlips(String source, int firstLine) {
        this.source = source;
        this.lines = source.lines().toList();
        this.firstLine = firstLine;
    }

    static List<Slip> in(Node root, String source, int firstLine) {
        SilentSlips slips = new SilentSlips(source, firstLine);
        slips.visit("", root);
        return List.copyOf(slips.found);
    }

    private void visit(String key, Node node) {
        if (found.size() == MOST || !seen.add(node)) {
            return;
        }
        if (node instanceof MappingNode map) {
            map.getValue()
                    .forEach(entry -> visit(
                            entry.getKeyNode() instanceof ScalarNode name ? name.getValue() : "",
                            entry.getValueNode()));
        } else if (node instanceof SequenceNode list) {
            list.getValue().forEach(item -> visit(key, item));
        } else if (node instanceof ScalarNode text && (SENTENCES.contains(key) || PHRASES.contains(key))) {
            Mark start = text.getStartMark().orElseThrow();
            Mark end = text.getEndMark().orElseThrow();
            if (end.getLine() < lines.size()) {
                slipIn(key, text, start, end).ifPresent(found::add);
            }
        }
    }

    private Optional<Slip> slipIn(String key, ScalarNode text, Mark start, Mark end) {
        List<String> own = lines.subList(start.getLine(), end.getLine() + 1);
        String before = upTo(own.get(0), start);
        String after = own.get(own.size() - 1)
                .substring(upTo(own.get(own.size() - 1), end).length());
        String all = String.join("\n", own);
        String written = all.substring(before.length(), all.length() - after.length());
        String oneLine = String.join(" ", written.lines().map(String::strip).toList());
        int line = firstLine + start.getLine();
        Function<String, Mend> as =
                mended -> new Mend(line, own.size(), mended.lines().toList());

        if (text.getScalarStyle() == ScalarStyle.DOUBLE_QUOTED
                && TEX.matcher(written.replace("\\\\", "")).find()) {
            String meant = oneLine.substring(1, oneLine.length() - 1).replaceAll("\\\\([\\\\\"])", "$1");
            return Optional.of(new Slip(line, TextRules.BACKSLASH, as.apply(before + DraftLine.quoted(meant) + after)));
        } else if (!text.isPlain()) {
            return Optional.empty();
        } else if (isCut(key, written, after)) {
            String mended = before.stripTrailing() + " " + DraftLine.quoted((oneLine + after).strip());
            return Optional.of(new Slip(firstLine + end.getLine(), TextRules.HASH, as.apply(mended)));
        } else if (losesFirstWord(text, written)) {
            return Optional.of(new Slip(
                    line,
                    TextRules.SYMBOL.formatted(written.charAt(0)),
                    as.apply(before + DraftLine.quoted(oneLine) + after)));
        } else if (own.size() > 1 && isRunTogether(key, before, own)) {
            String indent = " ".repeat(DraftLine.of(own.get(0)).indent());
            return Optional.of(new Slip(
                    line,
                    "These items are read as one. Each starts with a hyphen and then a space, and the hyphens line up.",
                    as.apply(all.replaceAll("(?m)^ *- *|\\A *", indent + "- "))));
        }
        return Optional.empty();
    }

    /** A real comment has a space after its #, and follows a finished sentence, a few words or a wide gap. */
    private static boolean isCut(String key, String kept, String rest) {
        if (rest.matches(" +#[^\\s#].*")) {
            return !kept.matches("(?s).*[.?!]") || rest.matches(" +#\\d.*");
        }
        return rest.matches(" #(?: .*)?")
                && !kept.matches("(?s)|.*[.?!]")
                && (SENTENCES.contains(key) || rest.matches(" # (?:\\d+|of)\\b.*"));
    }

    /** A word after ! is taken as a type, and one after &amp; as a name for the rest to be repeated by. */
    private boolean losesFirstWord(ScalarNode text, String written) {
        return written.matches("(?s)!(?!!str ).*")
                || text.getAnchor()
                        .filter(anchor -> !source.contains("*" + anchor.getValue()))
                        .isPresent();
    }

    private static boolean isRunTogether(String key, String before, List<String> own) {
        return before.matches(" *(?:- +)?")
                && own.stream()
                        .skip(key.equals("hints") ? 1 : 0)
                        .allMatch(line -> line.isBlank() || line.stripLeading().startsWith("-"));
    }

    private static String upTo(String line, Mark mark) {
        return line.substring(
                0, line.offsetByCodePoints(0, Math.min(mark.getColumn(), line.codePointCount(0, line.length()))));
    }
}
