package hangtime.course.markdown;

import java.util.Set;
import org.commonmark.node.CustomBlock;
import org.commonmark.node.CustomNode;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.commonmark.parser.beta.InlineContentParser;
import org.commonmark.parser.beta.InlineContentParserFactory;
import org.commonmark.parser.beta.InlineParserState;
import org.commonmark.parser.beta.ParsedInline;
import org.commonmark.parser.beta.Position;
import org.commonmark.parser.beta.Scanner;
import org.commonmark.parser.block.AbstractBlockParser;
import org.commonmark.parser.block.BlockContinue;
import org.commonmark.parser.block.BlockStart;
import org.commonmark.parser.block.ParserState;
import org.jspecify.annotations.Nullable;

/**
 * Teaches the Markdown parser formulas, before it can mistake their insides for emphasis. A display formula is on one
 * line by then: see {@link Joiner}.
 */
public final class Maths implements Parser.ParserExtension, InlineContentParserFactory {
    /** The start of an environment that is a formula even with no dollars round it. */
    static final String BEGIN = "\\\\begin\\{(?:equation|(?:fl)?align(?:ed)?(?:at)?|gather(?:ed)?|multline|eqnarray"
            + "|displaymath|split|array|cases|[pbBvV]?matrix)\\*?}";

    /** A formula within a paragraph. */
    public static final class Inline extends CustomNode {
        public final String tex;
        public final boolean display;

        Inline(String tex, boolean display) {
            this.tex = Joiner.unjoined(tex).strip();
            this.display = display;
        }
    }

    /** A formula that had several lines to itself. */
    public static final class Display extends CustomBlock {
        public final String tex;

        Display(String tex) {
            this.tex = Joiner.unjoined(tex).strip();
        }
    }

    Maths() {}

    /** The mark that ends a formula. */
    static String closerOf(String opener) {
        return switch (opener) {
            case "$$" -> "$$";
            case "\\[" -> "\\]";
            case "\\(" -> "\\)";
            default -> opener.replace("\\begin", "\\end");
        };
    }

    @Override
    public void extend(Parser.Builder builder) {
        builder.customInlineContentParserFactory(this).customBlockParserFactory((state, parent) -> start(state));
    }

    @Override
    public Set<Character> getTriggerCharacters() {
        return Set.of('$', '\\');
    }

    @Override
    public InlineContentParser create() {
        return Maths::parseInline;
    }

    private static @Nullable ParsedInline parseInline(InlineParserState state) {
        Scanner scanner = state.scanner();
        Inline formula;
        if (scanner.next("$$$")) {
            return ParsedInline.of(new Text("$".repeat(3 + scanner.matchMultiple('$'))), scanner.position());
        } else if (scanner.next("$$")) {
            formula = formula(upTo("$$", "`", false, scanner), true);
        } else if (scanner.next("$`")) {
            formula = formula(upTo("`$", "`", false, scanner), false);
        } else if (scanner.next('$')) {
            formula = betweenDollars(scanner);
        } else if (scanner.next("\\(")) {
            String tex = upTo("\\)", "\\(", true, scanner);
            formula = formula(TexOrProse.isBracketedProse(tex) ? "" : tex, false);
        } else if (scanner.next("\\[")) {
            String tex = upTo("\\]", "\\[", false, scanner);
            formula = formula(TexOrProse.isSurelyTex(tex) ? tex : "", true);
        } else {
            formula = environment(scanner);
        }
        return formula == null ? ParsedInline.none() : ParsedInline.of(formula, scanner.position());
    }

    /** A formula hugs its dollars and no digit follows it, which leaves "$5 and $10" as prices. */
    private static @Nullable Inline betweenDollars(Scanner scanner) {
        // A backtick starts code, whose dollars are its own.
        String tex = upTo("$", "`", true, scanner);
        return tex.strip().equals(tex) && !Character.isDigit(scanner.peek()) ? formula(tex, false) : null;
    }

    private static @Nullable Inline environment(Scanner scanner) {
        if (!scanner.next("\\begin{")) {
            return null;
        }
        String begin = "\\begin{" + upTo("}", "\\begin", false, scanner) + "}";
        String body = begin.matches(BEGIN) ? upTo(closerOf(begin), begin, false, scanner) : "";
        return body.isBlank() ? null : new Inline(begin + body + closerOf(begin), true);
    }

    private static @Nullable Inline formula(String tex, boolean display) {
        return Joiner.unjoined(tex).isBlank() ? null : new Inline(tex, display);
    }

    /** Moves past the closer and returns what came before it, or nothing if {@code spoiler} or the end comes first. */
    private static String upTo(String closer, String spoiler, boolean wraps, Scanner scanner) {
        Position start = scanner.position();
        while (scanner.hasNext() && (wraps || scanner.peek() != '\n')) {
            Position end = scanner.position();
            if (scanner.next(closer)) {
                return scanner.getSource(start, end).getContent();
            } else if (scanner.next(spoiler)) {
                break;
            }
            scanner.next('\\');
            if (scanner.hasNext()) {
                scanner.next();
            }
        }
        return "";
    }

    private static @Nullable BlockStart start(ParserState state) {
        CharSequence line = state.getLine().getContent();
        char first = line.charAt(state.getNextNonSpaceIndex());
        if (state.getIndent() >= 4 || (first != '$' && first != '\\')) {
            return BlockStart.none();
        }
        String text = line.toString().substring(state.getNextNonSpaceIndex()).strip();
        String opener = text.startsWith("$$") ? "$$" : "\\[";
        if (text.length() < 5 || !text.startsWith(opener) || text.indexOf(closerOf(opener), 2) != text.length() - 2) {
            return BlockStart.none();
        }
        String tex = text.substring(2, text.length() - 2);
        boolean isFormula = first == '$' ? tex.indexOf(Joiner.JOIN) >= 0 : TexOrProse.mayBeTex(tex);
        return isFormula && !Joiner.unjoined(tex).isBlank()
                ? BlockStart.of(new OneLine(new Display(tex))).atIndex(line.length())
                : BlockStart.none();
    }

    private static final class OneLine extends AbstractBlockParser {
        private final Display block;

        OneLine(Display block) {
            this.block = block;
        }

        @Override
        public Display getBlock() {
            return block;
        }

        @Override
        public @Nullable BlockContinue tryContinue(ParserState state) {
            return BlockContinue.none();
        }
    }
}
