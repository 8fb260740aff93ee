package hangtime.game;

import hangtime.course.code.Given;
import hangtime.course.code.JavaText;
import hangtime.engine.Quantity;
import hangtime.sims.jumper.JumperSpec;
import java.util.List;
import java.util.regex.Pattern;

/** How a student's code meets the sliders: it may use any of them as a constant, such as {@code JUMP_HEIGHT}. */
public final class GameCode {
    private GameCode() {}

    /** The sliders that some code names, and does not declare for itself. */
    public static List<Given> given(String code) {
        String bare = code.replaceAll(JavaText.COMMENT + "|" + JavaText.QUOTED, " ");
        return JumperSpec.SPEC.parameters().stream()
                .filter(Quantity.class::isInstance)
                .map(Quantity.class::cast)
                .map(quantity -> new Given(quantity, quantity.defaultValue()))
                .filter(constant -> has(bare, "(?<![\\w.])" + constant.javaName() + "\\b"))
                .filter(constant -> !has(bare, "\\b(double|float|int|long)\\s+" + constant.javaName() + "\\b"))
                .toList();
    }

    private static boolean has(String code, String pattern) {
        return Pattern.compile(pattern).matcher(code).find();
    }
}
