package hangtime.lab.child;

import hangtime.course.code.Trouble;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Habits from Python and maths that are not Java. They derail the compiler, whose own complaint is then no help. */
final class Habits {
    /** In the message, $0 is all that the pattern found and $1 is its first group. */
    private record Habit(Pattern pattern, String message) {
        Habit(String pattern, String message) {
            this(Pattern.compile(pattern, Pattern.MULTILINE), message);
        }
    }

    private static final List<Habit> ALL = List.of(
            new Habit("#", "In Java a comment starts with //, and not with #."),
            new Habit(
                    "\\b(def|function) +\\w+ *\\(",
                    "Java has no “$1”. A method starts like void step(Body body, Buttons buttons, double dt), and its"
                            + " lines go between { and }."),
            new Habit("\\b(elif|elseif|elsif)\\b", "Java has no “$1”. Write else if, with its test in round brackets."),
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
            new Habit("^[^?:\\n]*=[^?:\\n]*+:\\h*+$", "A statement ends with a semicolon, and this is a colon."),
            new Habit(
                    "}\\s*+;\\s*+else\\b", "This semicolon ends the if, and cuts it off from its else. Take it away."),
            new Habit(
                    "\\bif *\\([^(),\\n]*+,",
                    "A comma cannot join two tests. Write && if both have to be true, or || if either will do."),
            new Habit(
                    "\\b(?:double|int|boolean) +((?:body|buttons)\\.\\w+)",
                    "$1 exists already, so it takes no type in front. A type is only for a new variable."),
            new Habit("\\belse *\\(", "An else takes no test of its own. To make another test, write else if."),
            new Habit(
                    "\\b(If|IF|Else|ELSE|While|For|Void|Return|True|False)\\b",
                    "Java writes its own words, such as if, else, true and false, in small letters. Change “$1”."),
            new Habit("[\\w)] +(and|AND)\\b", "Java has no word “$1”. To ask whether both are true, write &&."),
            new Habit("[\\w)] +(or|OR)\\b", "Java has no word “$1”. To ask whether either is true, write ||."),
            new Habit("[\\w)] +is +\\w", "Java has no word “is”. To compare two things, write == or !=."),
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
                    "[≤≥≠]|=[<>]|=!(?= *\\d)|<>(?! *\\()|[=!]==",
                    "Java has no comparison $0. Its comparisons are <, <=, >, >=, == and !=."),
            new Habit("([-+*/<>!=]) +=", "$1= is one sign, so it cannot have a space in the middle."),
            new Habit(
                    "(?<![\\w.])(\\d++(?:\\.\\d++)?)(?![dfDFL]\\b|[eE][-+]?\\d|[xb_][\\p{XDigit}_]+\\b)([A-Za-z][\\w.]*)",
                    "Java needs a * for every multiplication. Write $1 * $2."),
            new Habit(
                    "[\\w)] +x +[\\w(](?<!(?:double|float|int|long|var) x .)|(?<![\\w.])[\\d.]++ *\\(|\\b[A-Z_]{2,}+ *\\("
                            + "|[-+*/=] *(?!new\\b)[\\w.]++ +(?!instanceof\\b)\\w",
                    "Two values stand side by side here. Java needs a sign between them, such as * to multiply."),
            new Habit(
                    "= *-?\\d+,\\d", "Java writes a decimal with a point, as in 0.5, and a big number with no commas."),
            new Habit(
                    "^\\h*+[\\w.]++ *==[^;\\n]*+;",
                    "== only compares two things. To give a variable a value, write a single =."),
            new Habit(
                    "^\\h*+[\\w.]++ *[-+*/] *\\w[^=;\\n(]*+=(?!=)",
                    "The variable that changes goes alone on the left of =, and the working on the right."),
            new Habit(
                    "^\\h*+(?!return)[\\w.]++ *([-+*/]) *[\\w(][^=;\\n]*+;",
                    "This works out a number but does not store it, so nothing would change. Use = or $1=."));

    private Habits() {}

    /** The first habit that shows between two places in the code. */
    static Optional<Trouble> between(int from, int to, Source source) {
        String code = source.bare();
        return ALL.stream()
                .flatMap(habit -> habit.pattern()
                        .matcher(code)
                        .region(from, to)
                        .results()
                        .limit(1)
                        .map(found ->
                                source.trouble(found.start(), found.end(), Source.filled(habit.message(), found))))
                .min(Comparator.comparingInt(Trouble::line));
    }
}
