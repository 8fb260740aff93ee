package hangtime.lab.child;

import static hangtime.physics.Limits.clamp;

import hangtime.course.code.Trouble;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.jdt.core.compiler.IProblem;

/** Puts the compiler's common complaints into a beginner's words, at the student's own line. */
final class CompileErrors {
    private static final String NO_STEP =
            "The game calls void step(Body body, Buttons buttons, double dt), and cannot find it. Keep that line as it"
                    + " is, with no class round it.";
    private static final String BODY = "x, y, vx, vy and grounded";
    private static final List<String> BODY_FIELDS = List.of("x", "y", "vx", "vy", "grounded");
    private static final List<String> BUTTON_FIELDS =
            List.of("left", "right", "jump", "jumpPressed", "jumpReleased", "flipPressed");

    private CompileErrors() {}

    static Trouble explain(IProblem error, Source source) {
        String code = source.code();
        int from = error.getSourceStart() - source.header().length();
        if (from < 0) {
            return Trouble.at(0, aboutTheClass(error));
        }
        int start = Math.min(from, Math.max(0, code.stripTrailing().length() - 1));
        int end = clamp(error.getSourceEnd() + 1 - source.header().length(), start, code.length());
        int line = code.substring(0, start).split("\n", -1).length;
        return new Trouble(line, start, end, plainly(error, start, code.substring(start, end), source));
    }

    static boolean isSyntax(IProblem error) {
        return (error.getID() & IProblem.Syntax) != 0;
    }

    private static String aboutTheClass(IProblem error) {
        return switch (error.getID()) {
            case IProblem.UndefinedMethod, IProblem.ParameterMismatch -> NO_STEP;
            default -> isSyntax(error) ? "The brackets do not pair up. Each { needs one }." : sentence(error);
        };
    }

    private static String plainly(IProblem error, int start, String culprit, Source source) {
        List<String> about = List.of(error.getArguments());
        if (isSyntax(error)) {
            return syntax(error, culprit, source.code(), start);
        }
        return switch (error.getID()) {
            case IProblem.UnresolvedVariable, IProblem.UndefinedName -> unknownName(about.get(0), source);
            case IProblem.UndefinedField -> unknownField(about.get(about.size() - 1), source);
            case IProblem.UndefinedMethod ->
                BODY_FIELDS.contains(about.get(1)) || BUTTON_FIELDS.contains(about.get(1))
                        ? about.get(1) + " is a variable, so it takes no brackets."
                        : Set.of("min", "max", "abs", "sqrt", "exp", "pow", "signum")
                                        .contains(about.get(1))
                                ? "Write Math." + about.get(1) + " in full."
                                : "There is no method called " + about.get(1)
                                        + " here. Check its spelling and its capitals.";
            case IProblem.TypeMismatch -> mismatch(about.get(0), about.get(1), error);
            case IProblem.FinalFieldAssignment ->
                culprit + " is a constant, so it cannot change. Copy it into a variable of your own.";
            case IProblem.DuplicateField ->
                source.constantNames().contains(culprit)
                        ? culprit + " is given to you already. Use it without declaring it."
                        : culprit + " is declared twice.";
            case IProblem.UninitializedLocalVariable ->
                culprit + " may have no value yet. Give it one where it is declared.";
            case IProblem.NonStaticFieldFromStaticInvocation, IProblem.StaticMethodRequested ->
                culprit + " cannot be used from something static. Take the word static away.";
            default -> sentence(error);
        };
    }

    /** The compiler's own repairs can be far-fetched, so the usual causes are looked for first. */
    private static String syntax(IProblem error, String culprit, String code, int start) {
        OptionalInt foreign = culprit.codePoints()
                .filter(letter -> "−–×÷“”‘’²".indexOf(letter) >= 0)
                .findFirst();
        if (foreign.isPresent()) {
            return "Java does not know the sign " + Character.toString(foreign.getAsInt())
                    + ". Type it again from the keyboard: - for minus, * for times, and straight quotes.";
        }
        String line = bare(code.substring(code.lastIndexOf('\n', start - 1) + 1)
                        .lines()
                        .findFirst()
                        .orElse(""))
                .strip();
        int brackets = surplus(bare(code), '(', ')');
        int braces = surplus(bare(code), '{', '}');
        if (brackets != 0) {
            return brackets > 0
                    ? "A closing bracket is missing. Each ( needs one )."
                    : "There is one ) too many. Each ) needs its own (.";
        } else if (error.getMessage().contains("insert \";\"")
                || (line.matches(".*[\\w)\\]]") && !line.matches("(} *)?(if|else|for|while|void)\\b.*"))) {
            return "A semicolon is missing here. Each statement ends with ;";
        } else if (braces != 0) {
            return braces > 0
                    ? "A closing brace is missing. Each { needs one }."
                    : "There is one } too many. Each } needs its own {.";
        }
        return "Java cannot read this. Look for a missing or extra sign, and keep statements inside a method. ("
                + error.getMessage() + ")";
    }

    /** Code without its comments and the insides of its strings. */
    private static String bare(String code) {
        return code.replaceAll("\"[^\"\\n]*\"", "text").replaceAll("//.*|/\\*(?s:.*?)\\*/", "");
    }

    private static int surplus(String code, char opening, char closing) {
        return code.chars()
                .map(letter -> letter == opening ? 1 : letter == closing ? -1 : 0)
                .sum();
    }

    private static String unknownName(String name, Source source) {
        if (BODY_FIELDS.contains(name) || BUTTON_FIELDS.contains(name)) {
            return "Write " + (BODY_FIELDS.contains(name) ? "body." : "buttons.") + name + " in full.";
        }
        return Stream.concat(source.constantNames().stream(), Stream.of("FLOOR", "body", "buttons", "dt", "Math"))
                .filter(known -> !known.equals(name) && known.replace("_", "").equalsIgnoreCase(name.replace("_", "")))
                .findFirst()
                .map(known -> "There is nothing called " + name + ". Did you mean " + known + "? Capitals matter.")
                .orElse("There is nothing called " + name
                        + " here. Check its spelling, or declare it first, as in double " + name + " = 0;");
    }

    private static String unknownField(String name, Source source) {
        String field = name.substring(name.lastIndexOf('.') + 1);
        return source.code().contains("buttons." + field)
                ? "The buttons have no " + field + ". They have " + String.join(", ", BUTTON_FIELDS) + "."
                : source.code().contains("body." + field)
                        ? "The body has no " + field + ". It has " + BODY + "."
                        : "There is no field called " + field + " here.";
    }

    private static String mismatch(String found, String wanted, IProblem error) {
        if (wanted.equals("boolean")) {
            return "Java needs true or false here. To compare two things write ==, since a single = changes one of them.";
        }
        return found.equals("double") && Set.of("int", "long", "float").contains(wanted)
                ? "This is a double, and " + (wanted.equals("int") ? "an " : "a ") + wanted
                        + " would lose part of it. Make the variable a double."
                : sentence(error);
    }

    private static String sentence(IProblem error) {
        return error.getMessage().replace(Source.CLASS_NAME, "your code")
                + (error.getMessage().endsWith(".") ? "" : ".");
    }
}
