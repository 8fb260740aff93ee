package hangtime.ui.prose;

import hangtime.course.code.JavaText;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;

/** Finds the comments, strings, numbers and keywords in code, for RichTextFX to colour. */
public final class Highlighter {
    private static final List<String> KINDS = List.of("comment", "string", "number", "keyword");
    private static final Pattern JAVA = tokens(
            JavaText.COMMENT,
            "abstract|boolean|break|byte|case|catch|char|class|continue|default|do|double|else|enum|extends|false|final"
                    + "|finally|float|for|if|implements|import|instanceof|int|interface|long|new|null|package|private"
                    + "|protected|public|record|return|short|static|super|switch|this|throw|throws|true|try|var|void|while");
    private static final Pattern PYTHON = tokens(
            "#.*",
            "False|None|True|and|as|break|class|continue|def|elif|else|for|from|if|import|in|is|not|or|return|while|with");

    private Highlighter() {}

    public static Optional<StyleSpans<Collection<String>>> styles(String language, String code) {
        return switch (language) {
            case "java", "js", "javascript", "c", "cpp", "cs", "csharp", "kotlin" -> Optional.of(styles(JAVA, code));
            case "python", "py" -> Optional.of(styles(PYTHON, code));
            default -> Optional.empty();
        };
    }

    private static StyleSpans<Collection<String>> styles(Pattern tokens, String code) {
        StyleSpansBuilder<Collection<String>> spans = new StyleSpansBuilder<>();
        Matcher token = tokens.matcher(code);
        int end = 0;
        while (token.find()) {
            spans.add(List.of(), token.start() - end);
            spans.add(KINDS.stream().filter(kind -> token.group(kind) != null).toList(), token.end() - token.start());
            end = token.end();
        }
        return spans.add(List.of(), code.length() - end).create();
    }

    private static Pattern tokens(String comment, String keywords) {
        return Pattern.compile("(?<comment>" + comment + ")|(?<string>" + JavaText.QUOTED + ")"
                + "|(?<number>\\b\\d[\\d_]*(?:\\.\\d+)?[fLd]?\\b)|(?<keyword>\\b(?:" + keywords + ")\\b)");
    }
}
