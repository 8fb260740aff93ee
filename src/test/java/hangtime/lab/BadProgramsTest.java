package hangtime.lab;

import static hangtime.lab.Sandpit.stepping;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hangtime.lab.child.Reply;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever a program does, it gets a message at its own line, and the next one runs. */
class BadProgramsTest {
    private static void assertStops(Lab lab, String code, int line, String message) {
        Reply reply = Sandpit.run(lab, code, 120);

        assertThat(reply.troubles()).first().satisfies(trouble -> {
            assertThat(trouble.message()).contains(message);
            assertThat(trouble.line()).isEqualTo(line);
        });
        assertThat(Sandpit.run(lab, stepping("body.x += GRAVITY * dt;"), 120)
                        .frames()
                        .get(119)
                        .x())
                .isCloseTo(400 + 1750, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            body.vy += GRAVITY * dt                    | semicolon is missing
            body.vy = Math.min(body.vy, 900;           | closing bracket
            body.vy += gravity * dt;                   | Did you mean GRAVITY?
            vy += GRAVITY * dt;                        | Write body.vy in full
            body.vy += pull;                           | nothing called pull
            body.speed = 1;                            | The body has no speed
            if (buttons.up) body.y--;                  | The buttons have no up
            if (buttons.jump()) body.y--;              | takes no brackets
            body.vy = min(body.vy, 900);               | Write Math.min in full
            if (body.y = FLOOR) body.vy = 0;           | write ==
            int y = body.y;                            | Make the variable a double
            GRAVITY = 5;                               | is a constant
            double a; body.y = a;                      | may have no value yet
            body.vy = −700;                            | does not know the sign −
            new hangtime.lab.Lab();                    | hangtime.lab.Lab
            """)
    void aCommonCompileErrorIsPutInPlainWords(String line, String message) {
        assertStops(Sandpit.LAB, stepping(line), 2, message);
    }

    @Test
    void mistakesInTheShapeOfTheProgramAreExplainedToo() {
        assertStops(Sandpit.LAB, Sandpit.STEP + "if (true) {\n}\n", 3, "closing brace is missing");
        assertStops(Sandpit.LAB, stepping("}"), 3, "one } too many");
        assertStops(Sandpit.LAB, "class Mine {\n" + stepping("") + "}", 0, "cannot find it");
        assertStops(Sandpit.LAB, stepping("/* body.y++;"), 2, "comment never ends");
        assertStops(Sandpit.LAB, stepping("body.y = dt" + "+dt".repeat(30_000) + ";"), 0, "too long");
        assertStops(Sandpit.LAB, "", 0, "cannot find it");
        assertStops(Sandpit.LAB, "double GRAVITY = 5;\n" + stepping(""), 1, "given to you already");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            step(body, buttons, dt);                                          | 2 | keeps calling itself
            List<long[]> all = new ArrayList<>(); while (dt > 0) all.add(new long[100_000]); | 2 | 256 MB
            System.exit(0);                                                   | 2 | System.exit
            Runtime.getRuntime().halt(0);                                     | 0 | ended the Java
            while (dt > 0) System.out.println("again and again and again");   | 2 | 1 MB
            System.out.print("x".repeat(10_000));                             | 2 | 1 MB
            body.y = 0.0 / 0;                                                 | 0 | body.y became NaN
            body.vx = 1 / body.vy;                                            | 0 | beyond all bounds
            int none = 0; body.x = 1 / none;                                  | 2 | divided by zero
            int[] few = {1}; body.x = few[1];                                 | 2 | outside its array
            String none = null; none.length();                                | 2 | is null
            new Scanner(System.in).nextLine();                                | 2 | NoSuchElementException
            """)
    void aProgramThatGoesWrongIsStopped(String lines, int line, String message) {
        assertStops(Sandpit.LAB, stepping(lines), line, message);
    }

    @Test
    void memoryThatAStaticFieldHoldsOnToIsGivenBack() {
        assertStops(
                Sandpit.LAB,
                "static List<long[]> all = new ArrayList<>();\n" + stepping("while (dt > 0) all.add(new long[5000]);"),
                3,
                "256 MB");
    }

    @Test
    void anEndlessLoopIsStoppedAtItsLineEvenInAFieldsValue() {
        try (Lab impatient = new Lab(Duration.ofSeconds(1))) {
            assertStops(impatient, stepping("body.x++;\nwhile (dt > 0) {}"), 3, "never ends");
            assertStops(
                    impatient,
                    "static int n = f();\nstatic int f() { while (FLOOR > 0) { } }\n" + stepping(""),
                    2,
                    "never ends");
        }
    }

    @Test
    void ordinaryJavaWorksAndStaticFieldsStartAfreshInEachRun() {
        String code = """
                import java.util.function.DoubleUnaryOperator;
                static int calls;
                static final double HALF = GRAVITY / 2;
                record Pair(double a, double b) {}
                enum State { UP, DOWN }
                private static void step(Body b, Buttons k, double t) {
                    DoubleUnaryOperator twice = v -> switch (State.UP) { case UP -> 2 * v; case DOWN -> 0; };
                    var pair = new Pair(++calls, twice.applyAsDouble(HALF));
                    System.out.println("é " + pair);
                }
                """;
        for (int run = 0; run < 2; run++) {
            assertThat(Sandpit.run(Sandpit.LAB, code, 2).printed().lines())
                    .containsExactly("é Pair[a=1.0, b=1750.0]", "é Pair[a=2.0, b=1750.0]");
        }
    }
}
