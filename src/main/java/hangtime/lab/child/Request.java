package hangtime.lab.child;

import hangtime.engine.Control;
import hangtime.lab.api.Body;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Asks the child JVM to take some steps in one of the runs that it holds.
 *
 * @param slot which run
 * @param start how to begin that run afresh first, or null to carry on with it
 * @param buttons a character for each step, from {@link #encode}
 */
public record Request(int slot, @Nullable Start start, String buttons) {
    /** A program and the world to run it in. */
    public record Start(Source source, List<Double> values, double x, double y, List<Body.Block> level, int rate) {}

    public static char encode(hangtime.engine.Buttons buttons) {
        boolean[] flags = {
            buttons.isDown(Control.LEFT),
            buttons.isDown(Control.RIGHT),
            buttons.isDown(Control.JUMP),
            buttons.wasPressed(Control.JUMP),
            buttons.wasReleased(Control.JUMP),
            buttons.wasPressed(Control.FLIP)
        };
        int bits = 0;
        for (int bit = 0; bit < flags.length; bit++) {
            bits |= flags[bit] ? 1 << bit : 0;
        }
        return (char) bits;
    }

    static hangtime.lab.api.Buttons decode(char bits) {
        var buttons = new hangtime.lab.api.Buttons();
        buttons.left = (bits & 1) != 0;
        buttons.right = (bits & 2) != 0;
        buttons.jump = (bits & 4) != 0;
        buttons.jumpPressed = (bits & 8) != 0;
        buttons.jumpReleased = (bits & 16) != 0;
        buttons.flipPressed = (bits & 32) != 0;
        return buttons;
    }
}
