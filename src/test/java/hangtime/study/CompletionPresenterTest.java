package hangtime.study;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.course.code.ApiName;
import hangtime.course.code.Given;
import hangtime.lab.api.Body;
import hangtime.lab.api.Buttons;
import hangtime.sims.jumper.JumperSpec;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CompletionPresenterTest {
    private static final String STEP = "void step(Body body, Buttons buttons, double dt) {\n";

    private final CompletionPresenter list = new CompletionPresenter(
            Stream.of(JumperSpec.GRAVITY, JumperSpec.JUMP_SPEED, JumperSpec.JUMP_HEIGHT, JumperSpec.MAX_FALL)
                    .map(quantity -> new Given(quantity, 1))
                    .toList());

    private List<String> type(String before, String keys, String after) {
        for (int typed = 1; typed <= keys.length(); typed++) {
            String code = before + keys.substring(0, typed);
            list.follow(code + after, code.length());
            list.typed(keys.substring(typed - 1, typed), code + after, code.length());
        }
        return names(list.completion().names());
    }

    private List<String> type(String keys) {
        return type(STEP, keys, "\n}");
    }

    private static List<String> names(List<ApiName> names) {
        return names.stream().map(ApiName::name).toList();
    }

    private static List<String> membersOf(Class<?> type) {
        return Stream.<Member>concat(Stream.of(type.getFields()), Stream.of(type.getDeclaredMethods()))
                .filter(member -> Modifier.isPublic(member.getModifiers()) && !Modifier.isStatic(member.getModifiers()))
                .map(Member::getName)
                .filter(name -> !name.equals("toString"))
                .toList();
    }

    @Test
    void aDotOffersJustWhatTheRealClassesHave() {
        assertThat(type("body.")).containsExactlyInAnyOrderElementsOf(membersOf(Body.class));
        assertThat(type("if (buttons.")).containsExactlyInAnyOrderElementsOf(membersOf(Buttons.class));
        assertThat(Math.class.getMethods()).extracting(Member::getName).containsAll(type("Math."));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "body.v | vx vy",
                "body.VY | vy",
                "Math.m | min max",
                "gr | GRAVITY",
                "x = -JU | JUMP_SPEED JUMP_HEIGHT",
                "jumpS | JUMP_SPEED",
                "fl | FLOOR",
                "Ma | Math MAX_FALL",
                "double gravity = 1; x = gra | gravity GRAVITY",
                "double a = 1, gravity = 1; x = GRA | GRAVITY gravity",
                "/* a */ print(\"//\" + body.g | grounded"
            })
    void lettersNarrowTheListInEitherCase(String keys, String expected) {
        assertThat(type(keys)).containsExactly(expected.split(" "));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "// body.",
                "/* a\n gra",
                "print(\"body.",
                "print(\"\\\" gra",
                "x = 9.",
                "other.",
                "other.gra",
                "double gra",
                "g",
                "bo",
                "2JU",
                "body.vy",
                "GRAVITY",
                "body.v "
            })
    void itStaysShutWhereItWouldBeInTheWay(String keys) {
        assertThat(type(keys)).isEmpty();
    }

    @Test
    void itStaysShutWhileAMissingOwnerIsTypedInFrontOfAName() {
        assertThat(type(STEP, "body.", "vy = 0; }")).isEmpty();
    }

    @Test
    void itFollowsTheStudentsOwnParameterNames() {
        String own = "void step(Body me, Buttons pad, double time) {\n";
        assertThat(type(own, "pad.l", "")).containsExactly("left");
        assertThat(type(own, " me.g", "")).containsExactly("grounded");
        assertThat(type(own, "body.", "")).isEmpty();

        list.ask(own + "t", own.length() + 1);
        assertThat(list.chosen()).isEqualTo(new ApiName("time", "", ApiName.DT.meaning()));
    }

    @Test
    void enterAfterAWholeNameIsLeftAloneUntilAnotherIsChosen() {
        assertThat(type("buttons.jump")).containsExactly("jump", "jumpPressed", "jumpReleased");
        assertThat(list.acceptsOnEnter()).isFalse();
        list.move(-1);
        assertThat(list.chosen().name()).isEqualTo("jumpReleased");
        assertThat(list.acceptsOnEnter()).isTrue();

        type("double gravity; x = gravity");
        assertThat(list.acceptsOnEnter()).isFalse();
    }

    @Test
    void askingInsideAWordReplacesAllOfItAndAddsNoSecondBracket() {
        String code = "Math.mix(a, b)";
        list.ask(code, "Math.mi".length());
        assertThat(code.substring(list.completion().from(), list.completion().to()))
                .isEqualTo("mix");
        assertThat(list.completion().textFor(list.chosen())).isEqualTo("min");

        type("body.m");
        assertThat(list.completion().textFor(list.chosen())).isEqualTo("move(");
    }

    @Test
    void askingOffersEveryNameExceptInAComment() {
        list.ask(STEP, STEP.length());
        assertThat(names(list.completion().names())).contains("GRAVITY", "FLOOR", "body", "buttons", "dt", "Math");
        list.ask("// ", 3);
        assertThat(list.isOpen()).isFalse();
    }
}
