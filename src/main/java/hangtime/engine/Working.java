package hangtime.engine;

import hangtime.text.Numbers;
import hangtime.text.Scale;
import hangtime.text.Unit;
import java.util.ArrayList;
import java.util.List;

/** The arithmetic of one step, written out with its real numbers. It takes pixels, and writes them on its scale. */
public final class Working {
    /** One sum, and a word or two on what it is for. */
    public record Line(String what, String sum) {}

    private final String dt;
    private final Scale scale;
    private final List<Line> lines = new ArrayList<>();

    public Working(int rate, Scale scale) {
        this.scale = scale;
        dt = "1/" + rate;
    }

    public List<Line> lines() {
        return List.copyOf(lines);
    }

    public Working note(String what, String sum) {
        lines.add(new Line(what, sum));
        return this;
    }

    /** A line such as {@code vy = −700 + 1750 × 1/120 = −685.4}. */
    public Working accelerate(String what, String name, double before, double acceleration, double after) {
        String sign = acceleration < 0 ? " − " : " + ";
        return note(
                what,
                name + " = " + speed(before) + sign + speed(Math.abs(acceleration)) + " × " + dt + " = "
                        + speed(after));
    }

    public Working multiply(String what, String name, double before, double factor, double after) {
        return note(what, name + " = " + speed(before) + " × " + Numbers.rounded(factor, 4) + " = " + speed(after));
    }

    public Working set(String what, String name, double value) {
        return note(what, name + " = " + speed(value));
    }

    /** Height grows upward and vy downward, so the move is taken away. */
    public Working moveVertically(double height, double vy, double after) {
        return note("move", "height = " + place(height) + " − " + bracketed(vy) + " × " + dt + " = " + place(after));
    }

    public Working moveAcross(double x, double vx, double after) {
        return vx == 0
                ? this
                : note("move", "x = " + place(x) + " + " + bracketed(vx) + " × " + dt + " = " + place(after));
    }

    /** What contact did to the state, once the move has run into something. */
    public Working contact(String what, Motion after) {
        return note(what, "height = " + place(after.height()) + ", vy = " + speed(after.vy()));
    }

    private String bracketed(double value) {
        return value < 0 ? "(" + speed(value) + ")" : speed(value);
    }

    /** A speed or an acceleration. */
    public String speed(double value) {
        return Unit.SPEED.rounded(value, scale, 1);
    }

    public String place(double value) {
        return Unit.LENGTH.rounded(value, scale, 2);
    }
}
