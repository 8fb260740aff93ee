package hangtime.engine;

import hangtime.text.Unit;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** A number that can be read off a state: a column of the CSV, a live figure, or a plot. */
public record Readout<S>(String name, String label, Unit unit, ToDoubleFunction<? super S> reader) {
    /** The readouts that every simulator has. */
    static <S extends Motion> List<Readout<S>> standard() {
        return List.of(
                new Readout<>("x", "x", Unit.LENGTH, Motion::x),
                new Readout<>("height", "Height", Unit.LENGTH, Motion::height),
                new Readout<>("vx", "vx", Unit.SPEED, Motion::vx),
                new Readout<>("vy", "vy", Unit.SPEED, Motion::vy),
                new Readout<>("speed", "Speed", Unit.SPEED, Motion::speed));
    }

    public double read(S state) {
        return reader.applyAsDouble(state);
    }
}
