package hangtime.draw;

import hangtime.engine.Motion;
import hangtime.engine.Sample;
import hangtime.text.Numbers;
import hangtime.text.Scale;
import hangtime.text.Unit;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Axes for a value against time, and the mapping from both onto an area. */
public record Graph(Area area, double fromTime, double toTime, double low, double high) {
    /** Axes that take in zero and these values, with a little room to spare. */
    public static Graph spanning(Area area, double fromTime, double toTime, double least, double most) {
        double low = Math.min(0, least);
        double high = Math.max(0, most);
        double margin = high - low < 1e-6 ? 1 : (high - low) * 0.08;
        return new Graph(area, fromTime, Math.max(toTime, fromTime + 0.1), low < 0 ? low - margin : 0, high + margin);
    }

    public double x(double time) {
        return area.x() + (time - fromTime) / (toTime - fromTime) * area.width();
    }

    public double y(double value) {
        return area.bottom() - (value - low) / (high - low) * area.height();
    }

    public double timeAt(double x) {
        return fromTime + (x - area.x()) / area.width() * (toTime - fromTime);
    }

    public double valueAt(double y) {
        return low + (area.bottom() - y) / area.height() * (high - low);
    }

    public void paintAxes(Pen pen, Unit unit, Scale scale) {
        Lettering small = pen.lettering(Role.MUTED).sized(11.5);
        Stroke grid = pen.stroke(Role.INK, 1).faded(0.1);
        double valueSpacing = Rulers.roundSpacing((high - low) * 24 / Math.max(24, area.height()));
        if (valueSpacing > Math.max(high, -low)) { // Zero alone would give no scale.
            valueSpacing = Rulers.roundSpacing(valueSpacing / 2.5);
        }
        for (long mark = (long) Math.ceil(low / valueSpacing); mark * valueSpacing <= high; mark++) {
            double y = y(mark * valueSpacing);
            pen.line(mark == 0 ? pen.stroke(Role.MUTED, 1) : grid, area.x(), y, area.right(), y);
            pen.text(Numbers.brief(unit.toScale(mark * valueSpacing, scale)), area.x() - 6, y, small.flushRight());
        }
        double timeSpacing = Rulers.roundSpacing((toTime - fromTime) * 52 / Math.max(52, area.width()));
        for (long mark = (long) Math.ceil(fromTime / timeSpacing); mark * timeSpacing <= toTime; mark++) {
            double x = x(mark * timeSpacing);
            pen.line(grid, x, area.y(), x, area.bottom());
            pen.text(Numbers.brief(mark * timeSpacing) + " s", x, area.bottom() + 11, small.centred());
        }
    }

    public <S extends Motion> void plot(Pen pen, List<Sample<S>> samples, ToDoubleFunction<S> value, Stroke stroke) {
        plot(pen, samples, Sample::time, sample -> value.applyAsDouble(sample.state()), stroke);
    }

    /** Plots the items whose time is on the graph. */
    public <T> void plot(Pen pen, List<T> items, ToDoubleFunction<T> time, ToDoubleFunction<T> value, Stroke stroke) {
        Polyline line = new Polyline();
        for (T item : items) {
            double x = x(time.applyAsDouble(item));
            if (x >= area.x() - 3 && x <= area.right() + 3) {
                line.add(x, y(value.applyAsDouble(item)));
            }
        }
        pen.line(stroke, line.points());
    }
}
