package hangtime.sims.launch;

import hangtime.draw.Area;
import hangtime.draw.Camera;
import hangtime.draw.Labels;
import hangtime.draw.Lettering;
import hangtime.draw.Pen;
import hangtime.draw.Picture;
import hangtime.draw.RecentRuns;
import hangtime.draw.RecentRuns.Entry;
import hangtime.draw.Role;
import hangtime.draw.Rulers;
import hangtime.engine.Flight;
import hangtime.engine.Parameter;
import hangtime.engine.Settings;
import hangtime.engine.Trail;
import hangtime.physics.Box;
import hangtime.physics.World;
import hangtime.text.Unit;
import java.util.ArrayList;
import java.util.List;

/** Names the latest throws at their peaks, and lists each one's world, peak and range. */
final class Legend {
    static final double WIDTH = 268;
    private static final double ROW = 21;

    private final Picture<Ball> picture;
    private final List<Entry<Ball>> entries;
    private final List<Parameter<?>> differing;

    Legend(Picture<Ball> picture) {
        this.picture = picture;
        RecentRuns<Ball> runs = new RecentRuns<>(picture.experiment(), Trail.STYLES);
        entries = runs.entries();
        differing = runs.changedParameters()
                .filter(parameter -> !parameter.equals(Launch.GRAVITY))
                .toList();
    }

    void paint(Pen pen, Camera camera, Labels labels) {
        Lettering name = pen.lettering(Role.INK).inBold();
        double longestName = entries.stream()
                .mapToDouble(entry -> pen.textWidth(name(entry), name))
                .max()
                .orElse(0);
        double width = Math.max(WIDTH, longestName + 200);
        Area panel = new Area(pen.area().right() - width - 10, 10, width, (entries.size() + 1) * ROW + 12);
        paintTags(pen, camera, panel, labels);
        pen.panel(panel);
        double y = panel.y() + 6 + ROW / 2;
        Lettering heading = pen.lettering(Role.MUTED).sized(12);
        paintRow(pen, panel, y, heading, heading, "World", "Peak", "Range");
        for (Entry<Ball> entry : entries) {
            y += ROW;
            pen.line(pen.theme().trail(entry.style()), panel.x() + 11, y, panel.x() + 39, y);
            paintRow(pen, panel, y, name, pen.lettering(Role.INK), name(entry), peak(entry), range(entry));
        }
    }

    private void paintTags(Pen pen, Camera camera, Area panel, Labels labels) {
        labels.keepClearOf(panel);
        labels.keepClearOf(new Area(0, 0, Rulers.MARGIN, pen.area().height()));
        labels.keepClearOf(new Area(0, camera.y(0) - 4, pen.area().width(), 60));
        labels.keepClearOf(new Area(camera.x(0) - 16, camera.y(0) - 30, 40, 30));
        for (Entry<Ball> entry : entries) {
            // A label would hide the whole of a small arc.
            Flight<Ball> flight = entry.flight();
            Area arc = camera.onSurface(new Box(0, -flight.peak(), flight.range(), 0));
            if (arc.height() < 60) {
                labels.keepClearOf(arc);
            }
        }
        for (Entry<Ball> entry : entries) {
            Ball top = entry.flight().apex().state();
            if (isPastApex(entry) && entry.flight().ended()) {
                labels.add(name(entry), camera.x(top.x()), camera.y(top.height()), pen.trailColour(entry.style()));
            }
        }
    }

    private static void paintRow(
            Pen pen, Area panel, double y, Lettering first, Lettering rest, String name, String peak, String range) {
        pen.text(name, panel.x() + 47, y, first);
        pen.text(peak, panel.right() - 88, y, rest.flushRight());
        pen.text(range, panel.right() - 11, y, rest.flushRight());
    }

    /** The world, then whatever else tells this throw from the others. */
    private String name(Entry<Ball> entry) {
        Settings settings = entry.flight().settings();
        List<String> parts = new ArrayList<>();
        parts.add(
                picture.mystery()
                        ? "Unknown"
                        : World.withGravity(settings.get(Launch.GRAVITY))
                                .map(World::label)
                                .orElse(settings.show(Launch.GRAVITY, picture.scale())));
        if (!entry.flight().lane().isEmpty()) {
            parts.add(entry.flight().lane());
        }
        differing.forEach(parameter -> parts.add(settings.show(parameter, picture.scale())));
        return String.join(", ", parts);
    }

    private String peak(Entry<Ball> entry) {
        Flight<Ball> flight = entry.flight();
        if (!isPastApex(entry)) {
            return length(entry, entry.reached().state().height());
        }
        return !flight.ended() && flight.last().state().vy() < 0 ? "none" : length(entry, flight.peak());
    }

    private String range(Entry<Ball> entry) {
        boolean gone = !entry.flight().ended()
                && entry.reached().step() >= entry.flight().last().step();
        return gone
                ? "flies on"
                : length(entry, Math.abs(entry.reached().state().x()));
    }

    private String length(Entry<Ball> entry, double length) {
        return entry.reached().step() == 0 ? "–" : Unit.LENGTH.format(length, picture.scale(), 0);
    }

    private static boolean isPastApex(Entry<Ball> entry) {
        return entry.reached().step() >= entry.flight().apex().step()
                && entry.reached().step() > 0;
    }
}
