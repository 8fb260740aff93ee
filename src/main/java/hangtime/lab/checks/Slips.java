package hangtime.lab.checks;

import static hangtime.lab.child.Source.BRACKETS;

import hangtime.course.code.Trouble;
import hangtime.lab.child.Source;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Mistakes that compile, each with the edit that would mend it. Most of these patterns also fit right code, so a match
 * is only a suspect: {@link Diagnosis} runs the mended program before it says anything.
 */
final class Slips {
    /** Each suspect costs a compilation, so a long program has only the first few of each sort tried. */
    static final int MOST_OF_A_SORT = 8;

    private static final int MOST_LOOKED_AT = 100;

    /** What it takes for a suspect to be named. */
    enum Proof {
        /** Nobody writes it on purpose, so it is enough that it changes what a failing program does. */
        MATTERS,
        /** Its edit has to mend the check. */
        MENDS,
        /** Its edit is a blind guess, which could mend one check by chance, so it has to mend them all. */
        MENDS_ALL
    }

    /** @param othersMended if several places are edited, the code with all of them edited but the one that is named */
    record Suspect(Trouble trouble, String mended, Optional<String> othersMended) {}

    /**
     * In the edit and the message, $1 is the pattern's first group.
     *
     * @param field what the edit moves out of a method to make a field, if anything
     */
    private record Slip(Proof proof, Pattern pattern, String edit, String field, String message) {
        Slip(Proof proof, String pattern, String edit, String message) {
            this(proof, Pattern.compile(pattern), edit, "", message);
        }

        /** Each match by itself, and then all of them, since a habit is often repeated. */
        Stream<Suspect> in(Source source, String bare) {
            List<MatchResult> all = pattern.matcher(bare)
                    .results()
                    .limit(MOST_LOOKED_AT)
                    .filter(found -> field.isEmpty() || Source.surplus(bare.substring(0, found.start()), '{', '}') > 0)
                    .limit(MOST_OF_A_SORT)
                    .toList();
            return Stream.concat(
                    all.stream().map(found -> suspect(source, List.of(found))),
                    all.size() > 1 ? Stream.of(suspect(source, all)) : Stream.of());
        }

        private Suspect suspect(Source source, List<MatchResult> matches) {
            MatchResult first = matches.get(0);
            List<MatchResult> others = matches.subList(1, matches.size());
            return new Suspect(
                    source.trouble(first.start(), first.end(), Source.filled(message, first)),
                    mended(source, matches),
                    others.isEmpty() ? Optional.empty() : Optional.of(mended(source, others)));
        }

        private String mended(Source source, List<MatchResult> matches) {
            StringBuilder mended = new StringBuilder(source.code());
            for (int i = matches.size() - 1; i >= 0; i--) {
                MatchResult found = matches.get(i);
                mended.replace(found.start(), found.end(), Source.filled(edit, found))
                        .append('\n')
                        .append(Source.filled(field, found));
            }
            return mended.toString();
        }
    }

    private static final String TYPE = "(?:double|float|int|long|boolean)";
    private static final String DOWNWARD = "On the screen `y` grows downward, and up is negative.";
    private static final String STEPS_PAST =
            "`$1` changes a step at a time, so it can go past this and never be exactly equal. Ask whether it has got that far or further.";
    private static final String TURNED = "The comparison `$1` is the wrong way round.";

    /** Where a test can start. */
    private static final String TEST = "(?<=(?:if|&&|\\|\\||=) ?\\(?)";

    /** Ahead is a test of height, or of whether the body is rising or falling. */
    private static final String UP_OR_DOWN = "(?=body\\.y\\b|FLOOR\\b|body\\.vy *[<>]=? *0(?![.\\d]))";

    private static final List<Slip> ALL = List.of(
            new Slip(
                    Proof.MATTERS,
                    "(?<![=!<>])=\\+(?!\\+)",
                    "+=",
                    "`=+` replaces the old value, because Java reads it as `=` and then a plus sign. To add, write `+=`."),
            new Slip(
                    Proof.MATTERS,
                    "\\b(if\\s*" + BRACKETS + "|else)\\s*;",
                    "$1",
                    "The semicolon here ends the `if`, so the lines after it run whatever the test says. Take it away."),
            new Slip(
                    Proof.MATTERS,
                    "(?<=[(&|] ?)([\\w.]++) *= *(true|false)(?= *[)&|])",
                    "$1 == $2",
                    "A single `=` makes `$1` $2, and does not test it. To compare two things, write `==`."),
            new Slip(
                    Proof.MATTERS,
                    "(?<=[-+=(,] ?)(\\d++) */ *(\\d++)(?![.\\w])",
                    "$1.0 / $2",
                    "`$0` divides whole numbers, so Java throws the fraction away. Write one of them with a point, as in `$1.0`."),
            new Slip(
                    Proof.MATTERS,
                    "(?=Math)(?<=[;{})]\\s{0,200})(Math\\.\\w+)(?=[^;]{0,200}?(body\\.v?[xy]))",
                    "$2 = $1",
                    "`$1` only works out a number, and this line does not store it. Put it in a variable with `=`."),
            new Slip(
                    Proof.MATTERS,
                    "(?s)\\b9\\.8\\d*+(?<!\\b(?:100|GRAVITY)\\b.{0,999})(?!.{0,999}\\b100\\b)",
                    "980",
                    "$0 is Earth's gravity in metres, but the game measures in pixels, 100 to the metre. Work from the constants that you are given."),
            new Slip(Proof.MATTERS, "(?<=if ?\\()(body\\.y) *==(?= *FLOOR *\\))", "$1 >=", STEPS_PAST),
            new Slip(
                    Proof.MENDS,
                    "(?<![=!<>])=-(?!-)",
                    "-=",
                    "`=-` replaces the old value, because Java reads it as `=` and then a minus sign. To take away, write `-=`."),
            new Slip(
                    Proof.MENDS,
                    Pattern.compile("\\b" + TYPE + " (\\w++) *= *[-\\w.]++;"),
                    "",
                    "$0",
                    "`$1` is declared inside a method, so it starts afresh in every step and forgets what it held. Declare it above `step`."),
            new Slip(
                    Proof.MENDS,
                    "\\b(" + TYPE + ") (\\w++)(?= *=)",
                    "$2",
                    "With `$1` in front, this makes a second `$2`, and leaves the one above `step` as it was. Leave the type out here."),
            new Slip(
                    Proof.MENDS,
                    "(?m)^(\\h*+)((?:if *" + BRACKETS + "|else)\\h*+)((?:\\n\\1\\h++[^\\n{}]++){2,20})",
                    "$1$2 {$3 }",
                    "With no braces, this controls only the next statement, however the rest are indented. Put `{` and `}` round them all."),
            new Slip(
                    Proof.MENDS,
                    "/ *([\\w.]++ *\\* *[\\w.]++)",
                    "/ ($1)",
                    "Java works from left to right, so `$0` divides and then multiplies. To divide by all of it, use brackets."),
            new Slip(
                    Proof.MENDS,
                    "(?<![\\w.])([\\w.]++ *[-+] *[\\w.]++)( *[*/] *[\\w.]++)",
                    "(($1)$2)",
                    "Java multiplies and divides before it adds, so in `$0` only the last part gets that. Use brackets."),
            new Slip(Proof.MENDS_ALL, "(body\\.y *)-=", "$1+=", "This move has the wrong sign. " + DOWNWARD),
            new Slip(
                    Proof.MENDS,
                    "\\b(int|long)\\b",
                    "double",
                    "`$1` keeps only a whole number, so the fraction is lost. Times, speeds and positions need a `double`."),
            new Slip(
                    Proof.MENDS,
                    "(body\\.y *[<>=]=? *)0\\b",
                    "$1FLOOR",
                    "A `y` of 0 is the top of the screen, because `y` grows downward. The ground is at `FLOOR`."),
            new Slip(
                    Proof.MENDS,
                    "\\bwhile\\b",
                    "if",
                    "A `while` does all its repeats within one step. The game already calls `step` again and again, so an `if` is enough."),
            new Slip(
                    Proof.MENDS_ALL,
                    "(body\\.v?[xy]) *=(?=[^=;][^;]{0,200}\\bdt\\b)",
                    "$1 +=",
                    "`=` replaces `$1` each time, so nothing builds up. This step's change has to be added to it."),
            new Slip(
                    Proof.MENDS_ALL,
                    "\\b(\\w++) *(?:([-+])= *1|([-+])\\3);",
                    "$1 $2$3= dt;",
                    "This counts steps, but `$1` is a time in seconds. How many seconds does one step last?"),
            new Slip(
                    Proof.MENDS_ALL,
                    "\\.jumpPressed\\b",
                    ".jump",
                    "`buttons.jumpPressed` is true for only one step, as the button goes down. Here you need to know whether it is held."),
            new Slip(
                    Proof.MENDS_ALL,
                    "\\.jump\\b",
                    ".jumpPressed",
                    "`buttons.jump` is true for as long as the button is down. Here you need to know whether it was just pressed."),
            new Slip(
                    Proof.MENDS_ALL,
                    "(body\\.v[xy]) *= *([\\w.]++);",
                    "$1 *= $2;",
                    "`=` replaces `$1` with `$2`, and the speed that it had is lost. Did you mean to multiply?"),
            new Slip(
                    Proof.MENDS_ALL,
                    "!?(?:buttons\\.(?:jump|left|right)|body\\.grounded)(?= *[)&|])",
                    "!$0",
                    "`$0` is the opposite of what this test needs. A `!` in front means “not”."),
            new Slip(
                    Proof.MENDS_ALL,
                    "([<>])=",
                    "$1",
                    "`$0` is also true when the two sides are equal. Should that case count here?"),
            new Slip(
                    Proof.MENDS_ALL,
                    "\\b([\\w.]++) *[+/] *dt\\b",
                    "$1 * dt",
                    "`$0` does not give one step's share of an amount for each second. Do you add, multiply or divide?"),
            new Slip(
                    Proof.MENDS_ALL,
                    "(body\\.v?)x(?= *[-+]?=)",
                    "$1y",
                    "`$0` is for left and right. Is that the way that this line should act?"),
            new Slip(
                    Proof.MENDS_ALL,
                    "(?<![\\w.])(\\w++) *= *(body\\.\\w++);",
                    "$2 = $1;",
                    "`=` changes only what is on its left, so this changes `$1` and leaves `$2` as it was."),
            new Slip(
                    Proof.MENDS_ALL,
                    "Math\\.max\\b",
                    "Math.min",
                    "`Math.max` gives the larger of two numbers. Which of the two do you want to keep?"),
            new Slip(
                    Proof.MENDS_ALL,
                    "Math\\.min\\b",
                    "Math.max",
                    "`Math.min` gives the smaller of two numbers. Which of the two do you want to keep?"),
            new Slip(Proof.MENDS_ALL, "\\|\\|", "&&", "`||` is true when either side is. Is one of them enough here?"),
            new Slip(Proof.MENDS_ALL, "&&", "||", "`&&` is true only when both sides are. Does this need both?"),
            new Slip(Proof.MENDS_ALL, "(body\\.v?[xy]) *==", "$1 >=", STEPS_PAST),
            turned(UP_OR_DOWN, '<', '>', " " + DOWNWARD),
            turned(UP_OR_DOWN, '>', '<', " " + DOWNWARD),
            turned("(?!" + UP_OR_DOWN + ")", '<', '>', ""),
            turned("(?!" + UP_OR_DOWN + ")", '>', '<', ""),
            new Slip(
                    Proof.MENDS_ALL,
                    "(body\\.v[xy] *[-+]?= *(?:Math\\.\\w+\\([^;,]*+, *)?)(?!dt)([A-Za-z]\\w*+)(?= *[;)*])",
                    "$1 -$2",
                    "`$2` has the wrong sign here. On the screen, down and right are positive, and up and left are negative."));

    private Slips() {}

    private static Slip turned(String subject, char typed, char meant, String reason) {
        return new Slip(
                Proof.MENDS_ALL,
                TEST + subject + "(([\\w.]++) *" + typed + "(=? *[-\\w.]++))",
                "$2 " + meant + "$3",
                TURNED + reason);
    }

    /** The likeliest come first. */
    static Stream<Suspect> in(Source source, Proof proof) {
        String bare = source.bare();
        return ALL.stream().filter(slip -> slip.proof() == proof).flatMap(slip -> slip.in(source, bare));
    }
}
