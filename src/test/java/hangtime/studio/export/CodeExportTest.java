package hangtime.studio.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hangtime.engine.Settings;
import hangtime.text.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CodeExportTest {
    private static final String BARE = "earth jump-cut=1 fall-multiplier=1";

    /** A constant, a private Java field or method, or a private Python method. */
    private static final Pattern DECLARED =
            Pattern.compile("(?m)\\b([A-Z_]{2,}) = |^ +private [^=(\\n]*?(\\w+)(?:\\(|;| =)|def (_[a-z]\\w*)");

    @TempDir
    Path folder;

    private static String controller(Target target, Settings settings) {
        return new CodeExport(target, settings).files().values().iterator().next();
    }

    private static String game(Target target, String design) {
        return String.join(
                        "\n", new CodeExport(target, Designs.of(design)).files().values())
                .toLowerCase(Locale.ROOT);
    }

    @ParameterizedTest
    @CsvSource({
        "jump-cut=0.5, _cut|\\bcut",
        "fall-multiplier=2, multiplier",
        "hold-time=0.1, hold(?!s )",
        "rise-drag=2, drag",
        "fall-drag=2, damp",
        "hang-speed=100, \\bhang",
        "recharge=0.1, recharge",
        "coyote-time=0.1, coyote",
        "buffer-time=0.1, buffer",
        "air-jumps=1, air_jump",
        "run-accel=900, acceleration",
        "run-accel=900 run-drag=3, run_drag",
        "level=...|S.=, one-way",
        "level=...|S.G, flag"
    })
    void aRuleIsThereOnlyWhenTheDesignUsesIt(String setting, String word) {
        for (Target target : Target.values()) {
            assertThat(game(target, BARE)).doesNotContainPattern(word);
            assertThat(game(target, BARE + " " + setting)).containsPattern(word);
        }
    }

    @ParameterizedTest
    @CsvSource({"run-drag=5", "air-jump-scale=2", "hang-speed=90 hang-multiplier=1", "coyote-time=0.004"})
    void aSettingThatCannotChangeTheMotionChangesNoFile(String setting) {
        for (Target target : Target.values()) {
            assertThat(game(target, BARE + " " + setting)).isEqualTo(game(target, BARE));
        }
    }

    @ParameterizedTest
    @EnumSource
    void noMixOfRulesLeavesAGapOrAnUnusedName(Target target) {
        for (int seed = 0; seed < 40; seed++) {
            Settings settings = Designs.random(seed);
            new CodeExport(target, settings)
                    .files()
                    .forEach((path, text) -> assertThat(text)
                            .as(path)
                            .doesNotContain("{{", " \n", "{\n\n", ":\n\n", path.endsWith(".py") ? "\n\n\n\n" : "\n\n\n")
                            .doesNotContainPattern("\n\n *}|[^\\p{ASCII}]|\\A\n|\n\n\\z"));
            String code = controller(target, settings).replaceAll("(?s)/\\*.*?\\*/|\"\"\".*?\"\"\"|(//|#)[^\n]*", "");
            assertThat(DECLARED.matcher(code).results()).isNotEmpty().allSatisfy(declared -> {
                for (int group = 1; group <= 3; group++) {
                    if (declared.group(group) != null) {
                        assertThat(code.split("\\b" + declared.group(group) + "\\b", -1))
                                .as(declared.group(group))
                                .hasSizeGreaterThan(2);
                    }
                }
            });
        }
    }

    @ParameterizedTest
    @EnumSource
    void theControllerImportsNoEngineAndTheReadmeHasThreeLines(Target target) {
        Settings settings = Designs.of("celeste level=...|S=G");
        assertThat(controller(target, settings).lines().filter(line -> line.matches("(import|from) .*")))
                .isNotEmpty()
                .allMatch(line -> line.matches("import java\\.util\\..*|import math|from typing .*"));
        assertThat(new CodeExport(target, settings).files().get("README.md")).hasLineCount(3);
    }

    @Test
    void libGdxHasTheSameControllerAsPlainJava() {
        assertThat(controller(Target.LIBGDX, Designs.of("ninja")))
                .isEqualTo(controller(Target.JAVA, Designs.of("ninja")));
    }

    @Test
    void theJumpIsWrittenAsItWasDesigned() {
        assertThat(controller(Target.JAVA, Designs.of("earth"))).contains("JUMP_HEIGHT = 140;", "TIME_TO_TOP = 0.4;");
        // 420 / 3600 s.
        assertThat(controller(Target.JAVA, Designs.of("celeste"))).contains("TIME_TO_TOP = 7.0 / 60;");
        assertThat(controller(Target.PYGAME, Designs.of("earth gravity=1237 jump-speed=611")))
                .contains("GRAVITY = 1237 ", "JUMP_SPEED = 611 ")
                .doesNotContain("JUMP_HEIGHT");
    }

    @ParameterizedTest
    @CsvSource({"fault=pogo, 'fault is \"pogo\"'", "level=ledge ceiling=100, too low"})
    void aDesignThatMakesNoGoodGameIsRefused(String setting, String reason) {
        Settings settings = Designs.of("earth " + setting);
        assertThatThrownBy(() -> new CodeExport(Target.JAVA, settings))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(reason);
    }

    @Test
    void onlyFilesThatWouldChangeAreClashes() throws IOException {
        CodeExport earth = new CodeExport(Target.LIBGDX, Designs.of("earth"));
        assertThat(earth.clashes(folder)).isEmpty();
        earth.writeInto(folder);
        assertThat(earth.clashes(folder)).isEmpty();

        Files.writeString(folder.resolve("README.md"), "My notes");
        assertThat(new CodeExport(Target.LIBGDX, Designs.of("moon")).clashes(folder))
                .containsExactly(folder.resolve("src/main/java/Player.java"), folder.resolve("README.md"));
    }
}
