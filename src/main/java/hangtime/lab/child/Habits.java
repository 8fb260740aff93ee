package hangtime.lab.child;

import hangtime.course.code.Trouble;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Habits from Python and maths that are not Java. They derail the compiler, whose own complaint is then no help. A
 * pattern can also fit right code, so a habit is named only at the place that the compiler objects to.
 */
final class Habits {
    /** In the message, $0 is all that the pattern found and $1 is its first group. */
    private record Habit(Pattern pattern, String message) {
        Habit(String pattern, String message) {
            this(Pattern.compile(pattern, Pattern.MULTILINE), message);
        }
    }

    /** Where a statement can start. The start of a line will not do, since a statement may be wrapped. */
    private static final String STATEMENT = "(?<=\\A|[;{})]|\\belse)(?<!(?:double|float|int|long)\\))\\s*+";

    /** After a word that should be {@code if}, the compiler objects only once the test is over. */
    private static final String ITS_TEST = "(?:\\s*+\\([^;{}]*+)?";

    private static final String SIDE_BY_SIDE =
            "Two values stand side by side here. Java needs a sign between them, such as * to multiply.";

    /** These can read as Java, with a first word or sign that the compiler can make no sense of. */
    private static final List<Habit> WORDS = List.of(
            new Habit(
                    "\\b(If|IF|Else|ELSE|While|For|Void|Return|True|False)\\b" + ITS_TEST,
                    "Java writes its own words, such as if, else, true and false, in small letters. Change “$1”."),
            new Habit(
                    "\\b(not|NOT) *[ (]\\w",
                    "Java has no word “$1”. Put ! in front of the thing that has to be false."),
            new Habit(
                    "\\bself\\b",
                    "Java has no “self”. The jumper is body, as in body.vy. Your own fields need only their names."),
            new Habit(
                    "(?<![\\w.])(print|println|console\\.log) *\\(", "To print in Java, write System.out.println(…);"),
            new Habit(
                    "\\b(let|const) +\\w+ *=",
                    "Java has no “$1”. Start with the variable's type: double for a number, or boolean for true or false."),
            new Habit("\\bbool +\\w", "Java's type for true or false is spelled boolean."),
            new Habit("\\be *(\\^|\\*\\*)", "In Java, e to a power is written Math.exp(power)."),
            new Habit("\\b[A-Z_]{2,}+ *\\(", SIDE_BY_SIDE),
            new Habit("(?<==)!(?= *\\d)", "Java has no comparison =!. For “is not equal to”, write !=."));

    /** These break the syntax. */
    private static final List<Habit> SHAPES = List.of(
            new Habit(
                    "(?:\\bif\\s*+" + Source.BRACKETS + "|\\belse)\\s*+(?:double|int|boolean) +(\\w++)(?!\\.)[^;{}]*+",
                    "An if or else cannot declare $1 with no braces. Either a { is missing, or $1 should be declared before the if."),
            new Habit("#", "In Java a comment starts with //, and not with #."),
            new Habit(
                    "\\b(def|function) +\\w+ *\\(",
                    "Java has no “$1”. A method starts like void step(Body body, Buttons buttons, double dt), and its"
                            + " lines go between { and }."),
            new Habit(
                    "\\b(elif|elseif|elsif)\\b" + ITS_TEST,
                    "Java has no “$1”. Write else if, with its test in round brackets."),
            new Habit(
                    "\\b(if|else|while|for)\\b[^;{?\\n]{0,200}:\\h*+(#.*)?$",
                    "Java uses no colon after “$1”. A test goes in round brackets, and the lines that it controls go in"
                            + " braces: if (test) { … } else { … }"),
            new Habit("\\b(if|while) +[\\w!]", "The test after “$1” has to be in round brackets: $1 (test) { … }"),
            new Habit("[\\w)] +then\\b", "Java has no word “then”. After the test, put the lines between { and }."),
            new Habit(
                    "\\bif *\\([^()\\n]*+\\) *(&&|\\|\\|)",
                    "The whole test has to be inside one pair of round brackets: if (a $1 b)."),
            new Habit(
                    "\\.\\w+\\( *(double|int) \\w",
                    "Leave the type out when you call a method. “$1” is only for declaring something."),
            new Habit(
                    "\\d *(px|m)(/s|\\b *[;*)])",
                    "A number in Java has no unit after it. Lengths are in pixels, and times in seconds."),
            new Habit(
                    "[-+*/=(] *\\[",
                    "Java groups a sum with round brackets only, however many are inside one another."),
            new Habit(
                    "\\b(?!AND|NOT)([A-Z]{3,}) ([A-Z]{3,})\\b(?<!AND|NOT)",
                    "A name cannot have a space in it. Did you mean $1_$2?"),
            new Habit(
                    STATEMENT + "[^?:;{}=]*+=[^?:;{}]*+:\\h*+$",
                    "A statement ends with a semicolon, and this is a colon."),
            new Habit(
                    "}\\s*+;\\s*+else\\b", "This semicolon ends the if, and cuts it off from its else. Take it away."),
            new Habit(
                    "\\bif *\\([^(),\\n]*+,",
                    "A comma cannot join two tests. Write && if both have to be true, or || if either will do."),
            new Habit(
                    "\\b(?:double|int|boolean) +((?:body|buttons)\\.\\w+)",
                    "$1 exists already, so it takes no type in front. A type is only for a new variable."),
            new Habit(
                    "\\belse(?= *\\()" + ITS_TEST,
                    "An else takes no test of its own. To make another test, write else if."),
            new Habit("[\\w)] +(and|AND)\\b", "Java has no word “$1”. To ask whether both are true, write &&."),
            new Habit("[\\w)] +(or|OR)\\b", "Java has no word “$1”. To ask whether either is true, write ||."),
            new Habit("[\\w)] +is +\\w", "Java has no word “is”. To compare two things, write == or !=."),
            new Habit(
                    "\\*\\*",
                    "Java has no ** for a power. Multiply the number by itself, or use Math.pow(base, power)."),
            new Habit(
                    "[²³]",
                    "Java does not know the sign $0. Multiply the number by itself, or use Math.pow(base, power)."),
            new Habit("[×·⋅]", "Java does not know the sign $0. Type * to multiply."),
            new Habit("÷", "Java does not know the sign ÷. Type / to divide."),
            new Habit(
                    "[−–—]",
                    "Java does not know the sign $0, which only looks like a minus. Type - from the keyboard."),
            new Habit("[½¼¾]", "Java does not know the sign $0. Write it as a decimal, such as 0.5."),
            new Habit("√", "Java does not know the sign √. Write Math.sqrt(…)."),
            new Habit("[“”‘’]", "Java does not know the curly quote $0. Type a straight \" from the keyboard."),
            new Habit(
                    "[≤≥≠]|=[<>]|<>(?!\\s*\\()|[=!]==",
                    "Java has no comparison $0. Its comparisons are <, <=, >, >=, == and !=."),
            new Habit("([-+*/<>!=]) +=", "$1= is one sign, so it cannot have a space in the middle."),
            new Habit(
                    "(?<![\\w.])(\\d++(?:\\.\\d++)?)(?![dfDFL]\\b|[eE][-+]?\\d|[xb_][\\p{XDigit}_]+\\b)([A-Za-z][\\w.]*)",
                    "Java needs a * for every multiplication. Write $1 * $2."),
            new Habit(
                    "[\\w)](?<!double|float|int|long|var) +x +[\\w(]|(?<![\\w.])[\\d.]++ *\\("
                            + "|[-+*/=] *(?!new\\b)[\\w.]++ +(?!instanceof\\b)\\w",
                    SIDE_BY_SIDE),
            new Habit(
                    "= *-?\\d+,\\d", "Java writes a decimal with a point, as in 0.5, and a big number with no commas."),
            new Habit(
                    STATEMENT + "[\\w.]++ *==[^;\\n]*+;",
                    "== only compares two things. To give a variable a value, write a single =."),
            new Habit(
                    STATEMENT + "[\\w.]++ *[-+*/] *\\w[^=;\\n(){}]*+=(?!=)",
                    "The variable that changes goes alone on the left of =, and the working on the right."),
            new Habit(
                    STATEMENT + "(?!return)[\\w.]++ *([-+*/]) *[\\w(][^=;\\n]*+;",
                    "This works out a number but does not store it, so nothing would change. Use = or $1=."));

    private static final Pattern TOKEN = Pattern.compile("[\\w.]++|\\S");

    private Habits() {}

    /** The habit that starts just where an error of meaning does. */
    static Optional<Trouble> atWord(int start, Source source) {
        return first(WORDS.stream(), start, source, found -> found.start() == start);
    }

    /** The habit that reaches a syntax error, or the word or sign next to it, which the compiler often blames instead. */
    static Optional<Trouble> atSyntaxError(int start, int end, Source source) {
        List<MatchResult> tokens = Source.near(start, source.bare(), TOKEN).toList();
        int from = tokens.stream()
                .filter(token -> token.end() <= start)
                .mapToInt(MatchResult::start)
                .max()
                .orElse(start);
        int to = tokens.stream()
                .filter(token -> token.start() >= end)
                .mapToInt(MatchResult::end)
                .min()
                .orElse(end);
        return first(
                Stream.concat(SHAPES.stream(), WORDS.stream()),
                start,
                source,
                found -> found.start() < to && found.end() > from);
    }

    private static Optional<Trouble> first(
            Stream<Habit> habits, int place, Source source, Predicate<MatchResult> objectedTo) {
        String code = source.bare();
        return habits.flatMap(habit -> Source.near(place, code, habit.pattern())
                        .filter(objectedTo)
                        .map(found -> source.trouble(
                                found.end() - found.group().stripLeading().length(),
                                found.end(),
                                Source.filled(habit.message(), found))))
                .min(Comparator.comparingInt(Trouble::line));
    }
}
