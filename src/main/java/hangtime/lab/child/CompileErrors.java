package hangtime.lab.child;

import static hangtime.lab.child.Source.surplus;
import static hangtime.physics.Limits.clamp;

import hangtime.course.code.Trouble;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.eclipse.jdt.core.compiler.IProblem;

/** Puts the compiler's complaint into a beginner's words, at the student's own line. */
final class CompileErrors {
    private static final String NO_STEP =
            "The game calls void step(Body body, Buttons buttons, double dt), and cannot find it. Keep that line as it"
                    + " is, with no class round it.";
    private static final String COMPARE = "To compare two things write ==, since a single = changes one of them.";

    private final IProblem error;
    private final Source source;
    private final String code;
    private final int start;
    private final int end;
    private final int lineStart;
    private final int lineEnd;

    private CompileErrors(IProblem error, Source source) {
        this.error = error;
        this.source = source;
        code = source.bare();
        int header = source.header().length();
        start = clamp(
                error.getSourceStart() - header,
                0,
                Math.max(0, code.stripTrailing().length() - 1));
        end = clamp(error.getSourceEnd() + 1 - header, start, code.length());
        lineStart = code.lastIndexOf('\n', start - 1) + 1;
        lineEnd = (code + "\n").indexOf('\n', start);
    }

    /** Only one error is explained, since the rest are mostly its echoes, as are any in the class round the code. */
    static Trouble first(List<? extends IProblem> errors, Source source) {
        int header = source.header().length();
        IProblem first = Collections.min(
                errors,
                Comparator.comparing((IProblem error) -> error.getSourceStart() < header)
                        .thenComparing(error -> !isSyntax(error))
                        .thenComparingInt(IProblem::getSourceStart));
        return new CompileErrors(first, source).explain();
    }

    private static boolean isSyntax(IProblem error) {
        return (error.getID() & IProblem.Syntax) != 0;
    }

    private Trouble explain() {
        boolean located = error.getSourceStart() >= source.header().length();
        // Broken syntax is often noticed some way from its cause.
        return (isSyntax(error) ? Habits.between(0, code.length(), source) : Habits.between(lineStart, lineEnd, source))
                .orElseGet(() -> located
                        ? source.trouble(start, end, isSyntax(error) ? syntax() : meaning())
                        : Trouble.at(0, aboutTheClass()));
    }

    private String aboutTheClass() {
        return switch (error.getID()) {
            case IProblem.UndefinedMethod, IProblem.ParameterMismatch -> NO_STEP;
            default -> isSyntax(error) ? "The brackets do not pair up. Each { needs one }." : sentence();
        };
    }

    private String meaning() {
        List<String> about = List.of(error.getArguments());
        String culprit = code.substring(start, end);
        return switch (error.getID()) {
            case IProblem.UnresolvedVariable, IProblem.UndefinedName ->
                UnknownNames.variable(about.get(0), code.substring(end).matches("(?s) *=[^=].*"), source);
            case IProblem.UndefinedField -> {
                String[] names = (" " + code.substring(lineStart, end)).split("\\W+", -1);
                yield UnknownNames.field(names[Math.max(0, names.length - 2)], names[names.length - 1]);
            }
            case IProblem.UndefinedMethod -> UnknownNames.method(about.get(1));
            case IProblem.ParameterMismatch ->
                switch (about.get(1)) {
                    case "move" -> "body.move takes one number, the seconds to move for: body.move(dt);";
                    case "isBlocked" -> "body.isBlocked takes two numbers: how far across, and how far down.";
                    case "min", "max", "pow" ->
                        "Math." + about.get(1) + " takes two numbers, with a comma between them.";
                    default -> sentence();
                };
            case IProblem.TypeMismatch -> mismatch(about.get(0), about.get(1), culprit);
            case IProblem.InvalidOperator -> operator(about.get(0), about.get(1));
            case IProblem.FinalFieldAssignment ->
                culprit + " is a constant, so it cannot change. Copy it into a variable of your own.";
            case IProblem.DuplicateField, IProblem.RedefinedLocal ->
                source.constantNames().contains(culprit) || culprit.equals("dt")
                        ? culprit + " is given to you already. Use it without declaring it."
                        : culprit + " is declared twice. To change its value, leave out the type in front of it.";
            case IProblem.UninitializedLocalVariable ->
                culprit + " may have no value yet. Give it one where it is declared, or declare it above step if it"
                        + " has to last from one step to the next.";
            case IProblem.NonStaticFieldFromStaticInvocation, IProblem.StaticMethodRequested ->
                culprit.matches("(?s)(Body|Buttons)\\..*")
                        ? "Write body and buttons with a small b. With a capital, they are the names of types."
                        : culprit + " cannot be used from something static. Take the word static away.";
            default -> sentence();
        };
    }

    /** The compiler's own repairs can be far-fetched, so the usual causes are looked for first. */
    private String syntax() {
        String line = code.substring(lineStart, lineEnd).strip();
        int brackets = surplus(code, '(', ')');
        int braces = surplus(code, '{', '}');
        if (brackets != 0) {
            return brackets > 0
                    ? "A closing bracket is missing. Each ( needs one )."
                    : "There is one ) too many. Each ) needs its own (.";
        } else if (line.matches(".*\\b(if|while) *\\([^;{]*[^=!<>]=[^=].*\\) *\\{?")) {
            return COMPARE;
        } else if (braces == 0 && line.matches("\\w+ *=.*") && surplus(code.substring(0, start), '{', '}') == 0) {
            return "Outside a method, a line can only declare a field, with its type in front, as in double "
                    + line.split("\\W", 2)[0] + ". A line that changes something belongs inside step.";
        } else if (error.getMessage().contains("insert \";\"")
                || (line.matches(".*[\\w)\\]]") && !line.matches("(} *)?(if|else|for|while|void)\\b.*"))) {
            return "A semicolon is missing here. Each statement ends with ;";
        } else if (braces != 0) {
            return braces > 0
                    ? "A closing brace is missing. Each { needs one }."
                    : "There is one } too many. Each } needs its own {.";
        }
        return "Java cannot read this line. Look for a missing or extra sign at the marked place, and keep statements"
                + " inside a method.";
    }

    private String mismatch(String found, String wanted, String culprit) {
        if (found.endsWith("String") && culprit.startsWith("\"")) {
            return "Anything in quotes is only text. Write a number, true or false with no quotes.";
        } else if (wanted.equals("boolean")) {
            return culprit.contains("=")
                    ? "Java needs true or false here. " + COMPARE
                    : "Java needs true or false here, and a number does not count as either.";
        } else if (found.equals("boolean")) {
            return "This is true or false, and Java needs a number here. A variable for true or false is a boolean.";
        }
        return found.equals("double") && Set.of("int", "long", "float").contains(wanted)
                ? "This is a double, and " + (wanted.equals("int") ? "an " : "a ") + wanted
                        + " would lose part of it. Make the variable a double."
                : sentence();
    }

    private String operator(String sign, String types) {
        if (sign.equals("^")) {
            return "In Java, ^ is not a power. Multiply the number by itself, or use Math.pow(base, power).";
        } else if (sign.matches("[<>]=?") && types.startsWith("boolean")) {
            return "Java compares only two numbers at a time. Write a < b < c as a < b && b < c.";
        } else if (sign.matches("&&|\\|\\||!")) {
            return sign + " works on true or false, and here it has a number. Make each test a whole comparison.";
        }
        return types.contains("boolean")
                ? "One side of " + sign + " is true or false, which Java does not count as a number. Test it by"
                        + " itself, as in if (body.grounded)."
                : sentence();
    }

    private String sentence() {
        return error.getMessage().replace(Source.CLASS_NAME, "your code")
                + (error.getMessage().endsWith(".") ? "" : ".");
    }
}
