package hangtime.course.files;

import hangtime.text.BadInputException;
import hangtime.text.BadLineException;
import hangtime.text.TypedNumber;
import hangtime.text.UnknownNameException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.schema.FailsafeSchema;

/** A YAML value that knows its name and line, so that every complaint about it can say where it is. */
public final class Yaml {
    public static final int DEEPEST = 64;

    /** Every scalar stays text until it is asked for as something else. */
    private static final LoadSettings SETTINGS = LoadSettings.builder()
            .setSchema(new FailsafeSchema())
            .setMaxAliasesForCollections(Integer.MAX_VALUE)
            .build();

    private static final Pattern BULLETED = Pattern.compile(Typography.BULLETS + "\\h");

    private static final String UNREADABLE =
            "This line cannot be read. Check that it lines up with its neighbours and has"
                    + " a space after its colon. Put straight quotes round text that has a colon in it or starts with a symbol.";

    /** The whole text that a value was read from. */
    private record Source(String text, Node root) {}

    private final String name;
    private final Node node;
    private final Source source;
    private final int firstLine;
    private final int line;
    private final Warnings warnings;

    private Yaml(String name, Node node, int firstLine, Node locator, Warnings warnings, Source source) {
        this.warnings = warnings;
        this.source = source;
        this.name = name;
        this.node = node;
        this.firstLine = firstLine;
        this.line = lineOf(locator.getStartMark(), firstLine);
    }

    /** Parses text and hands it to a reader. If that fails, it tries again without a word processor's changes. */
    public static <T> T read(String name, String text, int firstLine, Function<Yaml, T> reader) {
        try {
            return reader.apply(parse(name, text, firstLine));
        } catch (BadInputException asWritten) {
            String typed = Typography.asTyped(text);
            if (typed.equals(text)) {
                throw asWritten;
            }
            Yaml again;
            try {
                again = parse(name, typed, firstLine);
            } catch (BadInputException noBetter) {
                throw asWritten;
            }
            return reader.apply(again);
        }
    }

    /** Reads text that begins at {@code firstLine} of its file. */
    public static Yaml parse(String name, String text, int firstLine) {
        String spaced = Typography.respaced(text);
        try {
            enforceLimits(spaced, firstLine);
            Node root = new Compose(SETTINGS)
                    .composeString(spaced)
                    .orElseThrow(() -> new BadLineException(Math.max(1, firstLine - 1), "This " + name + " is empty."));
            return new Yaml(name, root, firstLine, root, new Warnings(), new Source(spaced, root));
        } catch (MarkedYamlEngineException broken) {
            // An unclosed quote or bracket is noticed at the end, but the mistake is where it opened.
            boolean unclosed = String.valueOf(broken.getContext()).matches(".*(quoted|flow|simple key).*");
            throw new BadLineException(
                    lineOf(unclosed ? broken.getContextMark() : broken.getProblemMark(), firstLine), UNREADABLE);
        } catch (ReaderException hidden) {
            int at = Math.max(0, spaced.indexOf(hidden.getCodePoint()));
            throw new BadLineException(
                    firstLine
                            + (int) spaced.chars()
                                    .limit(at)
                                    .filter(c -> c == '\n')
                                    .count(),
                    String.format(
                            Locale.ROOT,
                            "This line has a hidden character, U+%04X. Type the line again.",
                            hidden.getCodePoint()));
        } catch (YamlEngineException | IllegalArgumentException broken) {
            throw new BadLineException(firstLine, UNREADABLE);
        }
    }

    /** The {@code id} line of YAML that may be broken elsewhere. Saved work hangs on it, so it must outlive a slip. */
    public static Optional<String> salvageId(String text) {
        try {
            return text.lines()
                    .filter(line -> line.matches("id\\h*:.*"))
                    .findFirst()
                    .map(line -> parse("id", line, 1).get("id").text());
        } catch (BadInputException brokenItself) {
            return Optional.empty();
        }
    }

    private static void enforceLimits(String text, int firstLine) {
        YamlLimits limits = new YamlLimits(text.length());
        for (Event event : new Parse(SETTINGS).parseString(text)) {
            try {
                limits.count(event);
            } catch (BadInputException over) {
                throw new BadLineException(lineOf(event.getStartMark(), firstLine), over.reason());
            }
        }
    }

    private static int lineOf(Optional<Mark> mark, int firstLine) {
        return firstLine + mark.map(Mark::getLine).orElse(0);
    }

    public String name() {
        return name;
    }

    public int line() {
        return line;
    }

    public BadLineException problem(String message) {
        return new BadLineException(line, message);
    }

    /** Notes a doubt about this value, which leaves its block working. */
    public void warn(String message) {
        warnings.add(line, message);
    }

    /** The doubts about any value of the text that this one was read from. */
    public Warnings warnings() {
        return warnings;
    }

    /** Whether nothing but a comma parts this item of a list from the one before it. */
    public boolean followsClosely(Yaml before) {
        return node.getStartMark()
                .map(Mark::getIndex)
                .equals(before.node.getEndMark().map(end -> end.getIndex() + 1));
    }

    /** The text in this value that is valid, but is not read as its author meant. */
    public List<Slip> silentSlips() {
        return SilentSlips.in(node, source.text(), firstLine);
    }

    public boolean isMap() {
        return node instanceof MappingNode;
    }

    public String text() {
        if (!(node instanceof ScalarNode scalar)) {
            throw problem("\"" + name
                    + "\" should be one piece of text. Put quotes round it if it has a colon or starts with a symbol.");
        }
        if (scalar.getValue().isBlank()) {
            throw problem("\"" + name + "\" is empty.");
        }
        return scalar.getValue().strip();
    }

    /** Reads the text with any parser, and gives its complaints this value's line. */
    public <T> T as(Function<String, T> parser) {
        String text = text();
        return checked(() -> parser.apply(text));
    }

    /** Reads text of several lines just as it is written. A complaint about one of them gets its line in the file. */
    public <T> T asLines(Function<String, T> parser) {
        text();
        ScalarNode scalar = (ScalarNode) node;
        try {
            return parser.apply(scalar.getValue());
        } catch (BadLineException within) {
            boolean below = scalar.getScalarStyle() == ScalarStyle.LITERAL;
            throw new BadLineException(below ? line + within.line() : line, within.reason());
        } catch (BadInputException cause) {
            throw problem(cause.reason());
        }
    }

    /** Gives this value's line to any complaint that has none. */
    public <T> T checked(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (BadInputException cause) {
            throw cause instanceof BadLineException ? cause : new BadLineException(line, cause);
        }
    }

    public double number() {
        return as(text -> TypedNumber.parse(text, ""));
    }

    public boolean flag() {
        return switch (text().toLowerCase(Locale.ROOT)) {
            case "true", "yes" -> true;
            case "false", "no" -> false;
            default -> throw problem("\"" + name + "\" should be true or false.");
        };
    }

    /** The items of a list. A lone value counts as a list of one. */
    public List<Yaml> items() {
        if (node instanceof ScalarNode scalar
                && scalar.isPlain()
                && lineOf(node.getStartMark(), firstLine) > line
                && BULLETED.matcher(scalar.getValue()).lookingAt()) {
            throw problem("Start each item of \"" + name + "\" with a plain hyphen, and not a dash or a bullet.");
        }

        return node instanceof SequenceNode sequence
                ? sequence.getValue().stream()
                        .map(item -> new Yaml(name, item, firstLine, item, warnings, source))
                        .toList()
                : List.of(this);
    }

    /** The values of a map in the order written, each under its key's name. */
    public List<Yaml> entries() {
        if (!(node instanceof MappingNode map)) {
            throw problem((!isRoot()
                            ? "\"%s\" should hold lines that each have a name, a colon and a value."
                            : node instanceof SequenceNode
                                    ? "This %s starts with a hyphen, as a list does. It holds just one thing, with each name at the left edge."
                                    : "Each line of this %s should have a name, a colon and a value.")
                    .formatted(name));
        }
        Map<String, Yaml> entries = new LinkedHashMap<>();
        for (NodeTuple tuple : map.getValue()) {
            Yaml key = new Yaml(name, tuple.getKeyNode(), firstLine, tuple.getKeyNode(), warnings, source);
            Yaml value = new Yaml(key.text(), tuple.getValueNode(), firstLine, tuple.getKeyNode(), warnings, source);
            Yaml first = entries.put(key.text(), value);
            if (first != null) {
                throw key.problem((key.text().matches("id|ask")
                                ? "\"%s\" is given twice, here and on line %s. Keep one, or give each question a block of its own."
                                : "\"%s\" is given twice, here and on line %s. Keep one of them.")
                        .formatted(key.text(), first.line));
            }
        }
        return List.copyOf(entries.values());
    }

    /** Refuses any other key, which catches a misspelt one. */
    public Yaml allowing(String... keys) {
        List<String> known = List.of(keys);
        for (Yaml entry : entries()) {
            if (!known.contains(entry.name)) {
                Optional<String> meant = Synonyms.meant(entry.name, known)
                        .filter(key -> find(key).isEmpty());
                throw new BadLineException(entry.line, new UnknownNameException("key", entry.name, known, meant));
            }
        }
        return this;
    }

    public Optional<Yaml> find(String key) {
        return entries().stream().filter(entry -> entry.name.equals(key)).findFirst();
    }

    public Yaml get(String key) {
        return find(key)
                .orElseThrow(() ->
                        problem((isRoot() ? "\"%s\" is missing from this %s." : "\"%s\" is missing here, under \"%s\".")
                                .formatted(key, name)));
    }

    /** The whole block that this value is part of. */
    public Yaml root() {
        return new Yaml(name, source.root(), firstLine, source.root(), warnings, source);
    }

    private boolean isRoot() {
        return node.equals(source.root());
    }

    /** The text under a key, or nothing if the key is absent or was left blank. */
    public String textOrEmpty(String key) {
        return find(key)
                .filter(value -> !(value.node instanceof ScalarNode scalar
                        && scalar.getValue().isBlank()))
                .map(Yaml::text)
                .orElse("");
    }

    public List<Yaml> itemsOf(String key) {
        return find(key).map(Yaml::items).orElse(List.of());
    }

    public boolean isSet(String key) {
        return find(key).map(Yaml::flag).orElse(false);
    }
}
