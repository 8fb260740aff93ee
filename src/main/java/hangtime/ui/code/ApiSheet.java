package hangtime.ui.code;

/** The whole of the code lab's API, as a student reads it under the editor. */
public final class ApiSheet {
    public static final String MARKDOWN = """
            The game calls your `step` again and again. A variable that you declare above `step` keeps its value \
            between calls. `Math` and `System.out.println` work as usual.

            | Name | Is |
            | --- | --- |
            | `dt` | The seconds that this step covers |
            | `body.x`, `body.y` | The middle of the feet, in px. `y` grows downward |
            | `body.vx`, `body.vy` | The velocity in px/s. A fall is positive |
            | `body.grounded` | Whether it is standing on something |
            | `FLOOR` | The `y` of the floor |
            | `buttons.left`, `.right`, `.jump` | True while the button is down |
            | `buttons.jumpPressed`, `.flipPressed` | True for one step, as the button goes down |
            | `buttons.jumpReleased` | True for one step, as it comes up |
            | `body.move(dt)` | Moves by the velocity, stops at whatever is in the way, and sets `grounded` |
            | `body.isBlocked(dx, dy)` | Whether a move by that much would end inside a wall, floor or ceiling |
            """;

    private ApiSheet() {}
}
