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
public record SliderGroup(Heading heading, List<Quantity> sliders) {
    /** Which group it is, whatever sliders it has at the moment. */
    public enum Heading {
        RISE("Rise"),
        FALL("Fall"),
        RUN("Run"),
        FORGIVENESS("Forgiveness and air jumps"),
        WALLS("Walls and corners"),
        PHYSICS("Gravity and jump speed"),
        IN_CODE("Sliders in your code"),
        BODY("Body and springs"),
        ROOM("Room");

        private final String title;

        Heading(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }

    /** These belong to the game, whichever its controller is. */
    private static final SliderGroup BODY =
            of(Heading.BODY, JumperSpec.BODY_WIDTH, JumperSpec.BODY_HEIGHT, JumperSpec.SPRING_SPEED);

    private static final SliderGroup ROOM = of(Heading.ROOM, JumperSpec.CEILING);

    private static final List<SliderGroup> CONTROLLER = List.of(
            of(
                    Heading.RISE,
                    JumperSpec.JUMP_HEIGHT,
                    JumperSpec.APEX_TIME,
                    JumperSpec.JUMP_CUT,
                    JumperSpec.HOLD_TIME,
                    JumperSpec.RISE_DRAG),
            of(
                    Heading.FALL,
                    JumperSpec.FALL_MULTIPLIER,
                    JumperSpec.MAX_FALL,
                    JumperSpec.HANG_SPEED,
                    JumperSpec.HANG_MULTIPLIER),
            of(Heading.RUN, JumperSpec.RUN_SPEED, JumperSpec.RUN_ACCEL, JumperSpec.RUN_DRAG, JumperSpec.FALL_DRAG),
            of(
                    Heading.FORGIVENESS,
                    JumperSpec.COYOTE_TIME,
                    JumperSpec.BUFFER_TIME,
                    JumperSpec.AIR_JUMPS,
                    JumperSpec.AIR_JUMP_SCALE,
                    JumperSpec.RECHARGE),
            of(
                    Heading.WALLS,
                    JumperSpec.WALL_JUMP_SPEED,
                    JumperSpec.WALL_JUMP_LOCK,
                    JumperSpec.WALL_SLIDE,
                    JumperSpec.CORNER_NUDGE),
            of(Heading.PHYSICS, JumperSpec.GRAVITY, JumperSpec.JUMP_SPEED));

    private static SliderGroup of(Heading heading, Quantity... sliders) {
        return new SliderGroup(heading, List.of(sliders));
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
                groups.add(new SliderGroup(Heading.IN_CODE, named));
            }
        }
        groups.add(BODY);
        if (level instanceof Room) {
            groups.add(ROOM);
        }
        return groups;
    }
}
