package hangtime.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.course.code.JavaText;
import hangtime.course.code.Trouble;
import hangtime.course.task.Exercise;
import hangtime.lab.Program;
import hangtime.lab.child.JavaCompiler;
import hangtime.lab.child.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** However a right program is laid out, one slip planted in it is what the student is told about. */
class PlantedSlipsTest {
    private static final int ROUNDS = Integer.getInteger("planted.rounds", 1);
    private static final JavaCompiler COMPILER = new JavaCompiler();
    private static final Pattern TOKEN = Pattern.compile(
            JavaText.COMMENT + "|" + JavaText.QUOTED + "|[\\w.]+|->|::|&&|\\|\\||\\+\\+|--|[-+*/<>=!&|]=|\\S");
    private static final List<String> GAPS = List.of(" ", " ", " ", " ", "  ", "\n", "\n        ");

    enum Slip {
        SEMICOLON(";", "A semicolon is missing"),
        CLOSING_BRACKET("\\)", "A closing bracket is missing"),
        OPENING_BRACKET("\\(", "a ( is missing"),
        CLOSING_BRACE("}", "A closing brace is missing"),
        OPENING_BRACE("\\{", "a { is missing"),
        NAME("[A-Z_]{5,}|(body|buttons|Math)\\.\\w{3,}", "Did you mean");

        final String token;
        final String says;

        Slip(String token, String says) {
            this.token = token;
            this.says = says;
        }
    }

    @ParameterizedTest
    @EnumSource
    void theMessageIsAboutTheSlipAndNearIt(Slip slip) throws IOException {
        List<Source> programs = Stream.concat(
                        AdviceTest.exercises().map(exercise -> source(exercise, exercise.solution())),
                        AdviceTest.right().map(sample -> source(sample.exercise(), sample.code())))
                .toList();
        Random random = new Random(slip.name().hashCode());
        List<String> misled = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            programs.forEach(program -> plant(slip, program, random, misled));
        }
        assertThat(misled).isEmpty();
    }

    private static void plant(Slip slip, Source program, Random random, List<String> misled) {
        List<String> tokens =
                TOKEN.matcher(program.code()).results().map(MatchResult::group).toList();
        // The semicolon of if (…); else is a whole statement, and does not end one.
        int[] places = IntStream.range(0, tokens.size())
                .filter(i -> tokens.get(i).matches(slip.token))
                .filter(i -> i == 0
                        || !String.join("", tokens.subList(i - 1, Math.min(i + 2, tokens.size())))
                                .equals(");else"))
                .toArray();
        int place = places[random.nextInt(places.length)];
        StringBuilder code = new StringBuilder();
        int planted = 0;
        for (int i = 0; i < tokens.size(); i++) {
            String token = tokens.get(i);
            if (i == place) {
                planted = code.length();
                token = slip == Slip.NAME ? token + token.charAt(token.length() - 1) : " ";
            }
            boolean tight = token.matches("[(){};,]") && random.nextBoolean();
            code.append(token)
                    .append(token.startsWith("//") ? "\n" : tight ? "" : GAPS.get(random.nextInt(GAPS.size())));
        }
        Source broken = new Source(code.toString(), program.constants());
        for (Trouble told : COMPILER.compile(broken).errors()) {
            String between = broken.bare().substring(Math.min(planted, told.from()), Math.max(planted, told.from()));
            // Nothing shows where a brace belongs. Any other slip is placed within its own statement.
            boolean near = slip.name().endsWith("BRACE") || (told.line() > 0 && !between.contains(";"));
            if (!told.message().contains(slip.says) || !near) {
                misled.add(told + "\n" + code);
            }
        }
    }

    private static Source source(Exercise exercise, String code) {
        return new Program(code, exercise.given()).source();
    }
}
