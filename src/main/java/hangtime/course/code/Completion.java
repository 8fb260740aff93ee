package hangtime.course.code;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The names that could finish the word at the caret, best first.
 *
 * @param from where that word starts
 * @param word all of it, on both sides of the caret
 * @param hasBracket whether an opening bracket follows it already
 */
public record Completion(int from, String word, boolean hasBracket, List<ApiName> names) {
    public static final Completion NONE = new Completion(0, "", false, List.of());

    /** One letter starts too many other words. */
    private static final int LETTERS_OF_A_CONSTANT = 2;

    private static final int MOST_NAMES = 14;
    private static final ApiName MATH = new ApiName("Math", "Java's maths. Type a dot to see more");

    private static final Pattern COMMENT_OR_STRING = Pattern.compile(JavaText.COMMENT + "|" + JavaText.QUOTED);

    private static final String TYPE = "double|float|int|long|boolean|var|void|String|Body|Buttons";
    private static final Pattern VARIABLE =
            Pattern.compile("(?:\\b(" + TYPE + ")\\h++|,\\h*+(?=\\w++\\h*+=[^=]))(\\w++)(?!\\h*+\\()");
    private static final Pattern STEP_TIME = Pattern.compile("\\bstep\\s*+\\([^()]*?(\\w++)\\s*+\\)");

    /** Unless the student has {@code asked}, there are names only after a dot and for the start of a constant. */
    public static Completion at(String code, int caret, List<Given> given, boolean asked) {
        // A letter at the caret is blanked out if, and only if, the caret is in a comment or a string.
        if (bare(code.substring(0, caret) + "x").endsWith(" ")) {
            return NONE;
        }
        String bare = bare(code);
        int from = wordStart(bare, caret);
        int to = caret;
        while (to < bare.length() && Character.isJavaIdentifierPart(bare.charAt(to))) {
            to++;
        }
        String typed = bare.substring(from, caret);
        String word = bare.substring(from, to);
        List<ApiName> names = candidates(bare, from, typed, given, asked).stream()
                .filter(name -> begins(name, typed))
                .sorted(Comparator.comparing((ApiName name) -> !name.name().equals(word))
                        .thenComparing(name -> !name.name().startsWith(typed)))
                .limit(MOST_NAMES)
                .toList();
        boolean wanted = asked
                || (to == caret && names.stream().anyMatch(name -> !name.name().equals(word)));
        return wanted ? new Completion(from, word, bare.startsWith("(", to), names) : NONE;
    }

    public int to() {
        return from + word.length();
    }

    /** What takes the word's place. The student closes a method's bracket, as they do every other. */
    public String textFor(ApiName name) {
        return name.arguments().isEmpty() || hasBracket ? name.name() : name.name() + "(";
    }

    private static List<ApiName> candidates(String code, int from, String typed, List<Given> given, boolean asked) {
        Map<String, String> types = variables(code, from);
        if (code.startsWith(".", from - 1)) {
            String owner = wordBefore(code, from - 1);
            return switch (types.getOrDefault(owner, "")) {
                case "Body" -> ApiName.BODY;
                case "Buttons" -> ApiName.BUTTONS;
                default -> owner.equals(MATH.name()) ? ApiName.MATH : List.of();
            };
        }
        List<ApiName> constants = Stream.concat(given.stream().map(ApiName::of), Stream.of(ApiName.FLOOR))
                .toList();
        String lineBefore =
                code.substring(code.lastIndexOf('\n', from - 1) + 1, from).stripTrailing();
        boolean namingSomethingNew = wordBefore(lineBefore, lineBefore.length()).matches(TYPE);
        boolean startsAConstant =
                typed.length() >= LETTERS_OF_A_CONSTANT && constants.stream().anyMatch(name -> begins(name, typed));
        if (!asked && (namingSomethingNew || !startsAConstant)) {
            return List.of();
        }
        // With its own variables in the list, a program's gravity is not mistaken for GRAVITY.
        Stream<ApiName> own = types.keySet().stream().map(name -> new ApiName(name, meaning(name, types, code)));
        return Stream.of(constants.stream(), own, Stream.of(MATH))
                .flatMap(names -> names)
                .toList();
    }

    /** Each variable's type, from the last declaration above a place, or else the first below it. */
    private static Map<String, String> variables(String code, int place) {
        Map<String, String> types = new LinkedHashMap<>();
        for (Matcher found = VARIABLE.matcher(code); found.find(); ) {
            if (found.start(2) < place || (found.start(2) > place && !types.containsKey(found.group(2)))) {
                types.put(found.group(2), found.group(1) == null ? "" : found.group(1));
            }
        }
        return types;
    }

    private static String meaning(String variable, Map<String, String> types, String code) {
        Matcher time = STEP_TIME.matcher(code);
        return switch (types.getOrDefault(variable, "")) {
            case "Body" -> "The jumper. Type a dot to see more";
            case "Buttons" -> "The game pad. Type a dot to see more";
            default -> time.find() && time.group(1).equals(variable) ? ApiName.DT.meaning() : "Your own variable";
        };
    }

    private static boolean begins(ApiName name, String typed) {
        return loose(name.name()).startsWith(loose(typed));
    }

    private static String loose(String name) {
        return name.replace("_", "").toLowerCase(Locale.ROOT);
    }

    /** The code with spaces in place of its comments and strings. */
    private static String bare(String code) {
        return COMMENT_OR_STRING
                .matcher(code)
                .replaceAll(found -> " ".repeat(found.group().length()));
    }

    private static String wordBefore(String code, int end) {
        return code.substring(wordStart(code, end), end);
    }

    private static int wordStart(String code, int end) {
        int start = end;
        while (start > 0 && Character.isJavaIdentifierPart(code.charAt(start - 1))) {
            start--;
        }
        return start;
    }
}
