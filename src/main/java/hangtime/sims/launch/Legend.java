package hangtime.sims.launch;

import hangtime.draw.Area;
import hangtime.draw.Camera;
import hangtime.draw.Lettering;
import hangtime.draw.Pen;
import hangtime.draw.Picture;
import hangtime.draw.Role;
import hangtime.draw.Rulers;
import hangtime.draw.Tags;
import hangtime.engine.Flight;
import hangtime.engine.Parameter;
import hangtime.engine.Sample;
import hangtime.engine.Settings;
import hangtime.engine.Trail;
import hangtime.engine.Unit;
import hangtime.physics.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Names the latest throws at their peaks, and lists each one's world, peak and range. */
final class Legend {
    static final double WIDTH = 268;
    private static final double ROW = 21;

    /** One throw, and the moment of it that has been reached. */
    private record Entry(Flight<Ball> flight, int style, Sample<Ball> reached) {
        boolean pastApex() {
            return reached.step() >= flight.apex().step() && reached.step() > 0;
        }
    }

    private final Picture<Ball> picture;
    private final List<Entry> entries;
    private final List<Parameter<?>> differing;

    Legend(Picture<Ball> picture) {
        this.picture = picture;
        List<Entry> all = new ArrayList<>();
        picture.experiment()
                .trails()
                .forEach(trail -> all.add(
                        new Entry(trail.flight(), trail.style(), trail.flight().last())));
        picture.runners()
                .forEach(runner -> all.add(new Entry(
                        runner.wholeFlight(), runner.style(), runner.run().now())));
        entries = all.subList(Math.max(0, all.size() - Trail.STYLES), all.size());
        differing = Launch.SPEC.parameters().stream()
                .filter(parameter -> !parameter.equals(Launch.GRAVITY) && differsWithinALane(parameter))
                .toList();
    }

    void paint(Pen pen, Camera camera, Tags tags) {
        Lettering name = pen.lettering(Role.INK).inBold();
        double longestName = entries.stream()
                .mapToDouble(entry -> pen.textWidth(name(entry), name))
                .max()
                .orElse(0);
        double width = Math.max(WIDTH, longestName + 200);
        Area panel = new Area(pen.area().right() - width - 10, 10, width, (entries.size() + 1) * ROW + 12);
        paintTags(pen, camera, panel, tags);
        pen.panel(panel);
        double y = panel.y() + 6 + ROW / 2;
        Lettering heading = pen.lettering(Role.MUTED).sized(12);
        paintRow(pen, panel, y, heading, heading, "World", "Peak", "Range");
        for (Entry entry : entries) {
            y += ROW;
            pen.line(pen.theme().trail(entry.style()), panel.x() + 11, y, panel.x() + 39, y);
            paintRow(pen, panel, y, name, pen.lettering(Role.INK), name(entry), peak(entry), range(entry));
        }
    }

    private void paintTags(Pen pen, Camera camera, Area panel, Tags tags) {
        tags.keepClearOf(panel);
        tags.keepClearOf(new Area(0, 0, Rulers.MARGIN, pen.area().height()));
        tags.keepClearOf(new Area(0, camera.y(0) - 4, pen.area().width(), 60));
        tags.keepClearOf(new Area(camera.x(0) - 16, camera.y(0) - 30, 40, 30));
        for (Entry entry : entries) {
            // A label would hide the whole of a small arc.
            Area arc = new Area(
                    camera.x(0),
                    camera.y(entry.flight().peak()),
                    entry.flight().range() * camera.zoom(),
                    entry.flight().peak() * camera.zoom());
            if (arc.height() < 60) {
                tags.keepClearOf(arc);
            }
        }
        for (Entry entry : entries) {
            Ball top = entry.flight().apex().state();
            if (entry.pastApex() && entry.flight().ended()) {
                tags.add(
                        name(entry),
                        camera.x(top.x()),
                        camera.y(top.height()),
                        pen.theme().trail(entry.style()).colour());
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
    private String name(Entry entry) {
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

    private String peak(Entry entry) {
        if (entry.pastApex()
                && !entry.flight().ended()
                && entry.flight().last().state().vy() < 0) {
            return "none";
        }
        return length(
                entry,
                entry.pastApex()
                        ? entry.flight().peak()
                        : entry.reached().state().height());
    }

    private String range(Entry entry) {
        boolean gone = !entry.flight().ended()
                && entry.reached().step() >= entry.flight().last().step();
        return gone
                ? "flies on"
                : length(entry, Math.abs(entry.reached().state().x()));
    }

    private String length(Entry entry, double length) {
        return entry.reached().step() == 0 ? "–" : Unit.LENGTH.format(length, picture.scale(), 0);
    }

    private boolean differsWithinALane(Parameter<?> parameter) {
        Map<String, Object> seen = new HashMap<>();
        for (Entry entry : entries) {
            Object value = entry.flight().settings().get(parameter);
            if (!seen.computeIfAbsent(entry.flight().lane(), lane -> value).equals(value)) {
                return true;
            }
        }
        return false;
    }
}
