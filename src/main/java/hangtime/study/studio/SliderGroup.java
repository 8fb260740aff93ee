package hangtime.study.studio;

import hangtime.engine.Quantity;
import hangtime.game.Game;
import hangtime.game.GameCode;
import hangtime.levels.Level;
import hangtime.levels.Room;
import hangtime.sims.jumper.JumperSpec;
import java.util.ArrayList;
import java.util.List;

/** Some of a game's sliders, as a designer thinks of them. */
public record SliderGroup(String title, List<Quantity> sliders) {
    /** These belong to the game, whichever its controller is. */
    private static final SliderGroup BODY =
            of("Body and springs", JumperSpec.BODY_WIDTH, JumperSpec.BODY_HEIGHT, JumperSpec.SPRING_SPEED);

    private static final SliderGroup ROOM = of("Room", JumperSpec.CEILING);

    private static final List<SliderGroup> CONTROLLER = List.of(
            of(
                    "Rise",
                    JumperSpec.JUMP_HEIGHT,
                    JumperSpec.APEX_TIME,
                    JumperSpec.JUMP_CUT,
                    JumperSpec.HOLD_TIME,
                    JumperSpec.RISE_DRAG),
            of(
                    "Fall",
                    JumperSpec.FALL_MULTIPLIER,
                    JumperSpec.MAX_FALL,
                    JumperSpec.HANG_SPEED,
                    JumperSpec.HANG_MULTIPLIER),
            of("Run", JumperSpec.RUN_SPEED, JumperSpec.RUN_ACCEL, JumperSpec.RUN_DRAG, JumperSpec.FALL_DRAG),
            of(
                    "Forgiveness and air jumps",
                    JumperSpec.COYOTE_TIME,
                    JumperSpec.BUFFER_TIME,
                    JumperSpec.AIR_JUMPS,
                    JumperSpec.AIR_JUMP_SCALE,
                    JumperSpec.RECHARGE),
            of(
                    "Walls and corners",
                    JumperSpec.WALL_JUMP_SPEED,
                    JumperSpec.WALL_JUMP_LOCK,
                    JumperSpec.WALL_SLIDE,
                    JumperSpec.CORNER_NUDGE),
            of("Gravity and jump speed", JumperSpec.GRAVITY, JumperSpec.JUMP_SPEED));

    private static SliderGroup of(String title, Quantity... sliders) {
        return new SliderGroup(title, List.of(sliders));
    }

    /** The sliders that do something to a game in one of its levels. Code heeds only those that it names. */
    public static List<SliderGroup> in(Game game, Level level) {
        List<SliderGroup> groups = new ArrayList<>();
        if (game.controller() == Game.Controller.SLIDERS) {
            groups.addAll(CONTROLLER);
        } else {
            List<Quantity> named = GameCode.live(game.code()).stream()
                    .filter(slider -> !BODY.sliders.contains(slider) && !ROOM.sliders.contains(slider))
                    .toList();
            if (!named.isEmpty()) {
                groups.add(new SliderGroup("Sliders in your code", named));
            }
        }
        groups.add(BODY);
        if (level instanceof Room) {
            groups.add(ROOM);
        }
        return groups;
    }
}
