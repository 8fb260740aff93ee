package hangtime.sims.jumper;

import hangtime.draw.Area;
import hangtime.draw.Graph;
import hangtime.draw.Lettering;
import hangtime.draw.Pen;
import hangtime.draw.Picture;
import hangtime.draw.PlotAxes;
import hangtime.draw.Role;
import hangtime.draw.Strip;
import hangtime.engine.Control;
import hangtime.engine.Run;
import hangtime.engine.Runner;
import hangtime.engine.Sample;
import hangtime.engine.Settings;
import hangtime.engine.StepClock;
import hangtime.sims.jumper.controller.JumperState;
import hangtime.text.Names;
import hangtime.text.Numbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.Predicate;

/** Lanes for the button, the ground, the state and any open window, with the reason for each press and cut below. */
final class JumpTimeline implements Strip<JumperState> {
    private static final double SECONDS = 2.5;
    private static final double LANE = 19;
    private static final double NOTE = 18;
    private static final double MARKERS = 26;
    private static final double LABELS = 84;
    private static final int MOST_NOTES = 4;
    private static final double BADGE = 22;

    /** A lane gives each step a word, or none where the lane is empty. */
    private record Lane(String name, Role role, Function<Sample<JumperState>, String> word) {}

    @Override
    public double height(Picture<JumperState> picture) {
        int lanes = shown(picture).stream()
                .mapToInt(runner -> lanes(runner.settings()).size())
                .max()
                .orElseThrow();
        return MARKERS + lanes * LANE + 20 + noteRows(picture) * NOTE + 8;
    }

    /** In half of the width, a note may need two rows. */
    private static int noteRows(Picture<JumperState> picture) {
        return shown(picture).size() + 1;
    }

    @Override
    public OptionalDouble timeAt(double x, Area area, Picture<JumperState> picture) {
        int columns = shown(picture).size();
        Area column = area.column(columns > 1 && x > area.centreX() ? 1 : 0, columns);
        return OptionalDouble.of(axis(column, picture.runners().get(0).run()).timeAt(x));
    }

    @Override
    public List<String> notes(Picture<JumperState> picture) {
        List<Runner<JumperState>> shown = shown(picture);
        return shown.stream()
                .flatMap(runner -> shownNotes(runner.run(), picture).stream()
                        .map(note -> (shown.size() > 1 ? runner.label() + ": at " : "At ") + time(note) + ", "
                                + note.text()))
                .toList();
    }

    @Override
    public void paint(Pen pen, Picture<JumperState> picture) {
        List<Runner<JumperState>> shown = shown(picture);
        pen.fill(pen.area(), 0, pen.colour(Role.CARD));
        for (int i = 0; i < shown.size(); i++) {
            paint(pen, pen.area().column(i, shown.size()), shown.get(i).run(), picture);
        }
    }

    /** Two rooms side by side have a timeline each. Otherwise it is the first body's. */
    private static List<Runner<JumperState>> shown(Picture<JumperState> picture) {
        return picture.runners()
                .subList(0, JumperCamera.isSplit(picture) && picture.runners().size() == 2 ? 2 : 1);
    }

    private static void paint(Pen pen, Area area, Run<JumperState> run, Picture<JumperState> picture) {
        Graph axis = axis(area, run);
        List<Sample<JumperState>> samples =
                run.trace().between(Math.max(1, StepClock.steps(axis.fromTime())), StepClock.steps(axis.toTime()));
        double y = MARKERS;
        for (Lane lane : lanes(run.settings())) {
            paintLane(pen, axis, new Area(axis.area().x(), y + 1, axis.area().width(), LANE - 2), lane, samples);
            y += LANE;
        }
        Lettering small = pen.lettering(Role.MUTED).sized(11).centred();
        for (long half = (long) Math.ceil(axis.fromTime() * 2); half <= axis.toTime() * 2; half++) {
            pen.text(Numbers.brief(half / 2.0) + " s", axis.x(half / 2.0), y + 9, small);
        }
        double cursor = axis.x(Math.min(run.now().time(), axis.toTime()));
        pen.line(pen.stroke(Role.INK, 1.5), cursor, MARKERS - 2, cursor, y + 2);
        Area rows = new Area(
                area.x() + 12,
                area.bottom() - noteRows(picture) * NOTE - 8,
                area.width() - 16,
                noteRows(picture) * NOTE);
        paintNotes(pen, rows, axis, shownNotes(run, picture));
    }

    private static void paintLane(Pen pen, Graph axis, Area row, Lane lane, List<Sample<JumperState>> samples) {
        Lettering name = pen.lettering(Role.MUTED).sized(12).flushRight();
        pen.text(lane.name(), row.x() - 8, row.centreY(), name);
        pen.fill(row, 3, pen.colour(Role.PANEL));
        Lettering lettering = pen.lettering(Role.ON_ACCENT).sized(11).inBold().centred();
        int from = 0;
        for (int i = 1; i <= samples.size(); i++) {
            String word = lane.word().apply(samples.get(from));
            if (i < samples.size() && lane.word().apply(samples.get(i)).equals(word)) {
                continue;
            }
            double left = Math.max(row.x(), axis.x(samples.get(from).time() - StepClock.DT));
            Area span = new Area(
                    left, row.y(), Math.max(1.5, axis.x(samples.get(i - 1).time()) - left - 1), row.height());
            if (!word.isEmpty()) {
                Role role = word.equals("falling") ? Role.WARM : word.equals("jumping") ? Role.KEYWORD : lane.role();
                pen.fill(span, 2, pen.colour(role));
                if (pen.textWidth(word, lettering) < span.width() - 4) {
                    pen.text(word, span.centreX(), span.centreY(), lettering);
                }
            }
            from = i;
        }
    }

    private static void paintNotes(Pen pen, Area rows, Graph axis, List<JumpLog.Note> all) {
        if (all.isEmpty()) {
            paintLines(pen, "Each press of jump, and each cut, is explained here.", rows, Role.MUTED);
        }
        List<JumpLog.Note> notes = all;
        while (notes.size() > 1 && cells(pen, rows, notes).get(notes.size() - 1).bottom() > rows.bottom() + 1) {
            notes = weightiest(notes, notes.size() - 1);
        }
        List<Area> cells = cells(pen, rows, notes);
        double lastMarker = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < notes.size(); i++) {
            JumpLog.Note note = notes.get(i);
            Role role = note.refused() ? Role.BAD : Role.INK;
            double at = axis.x((note.step() - 1) * StepClock.DT);
            lastMarker = Math.max(at, lastMarker + 17);
            pen.line(pen.stroke(role, 1), lastMarker, 14, at, MARKERS);
            badge(pen, i + 1, lastMarker, 12, role);
            badge(pen, i + 1, cells.get(i).x() + 8, cells.get(i).y() + NOTE / 2, role);
            paintLines(pen, note.text(), cells.get(i).inset(BADGE, 0, 0, 0), role);
        }
    }

    /** Notes follow one another along a row, for as long as they fit it. */
    private static List<Area> cells(Pen pen, Area rows, List<JumpLog.Note> notes) {
        Lettering lettering = pen.lettering(Role.INK).sized(12.5);
        List<Area> cells = new ArrayList<>();
        for (JumpLog.Note note : notes) {
            double width = Math.min(rows.width(), BADGE + pen.textWidth(note.text(), lettering) + 1);
            double height =
                    NOTE * pen.wrapped(note.text(), lettering, width - BADGE).size();
            Area before = cells.isEmpty() ? new Area(rows.right(), rows.y(), 0, 0) : cells.get(cells.size() - 1);
            cells.add(
                    before.right() + 16 + width <= rows.right()
                            ? new Area(before.right() + 16, before.y(), width, height)
                            : new Area(rows.x(), before.bottom(), width, height));
        }
        return cells;
    }

    private static void paintLines(Pen pen, String text, Area cell, Role role) {
        Lettering lettering = pen.lettering(role).sized(12.5);
        List<String> lines = pen.wrapped(text, lettering, cell.width());
        for (int line = 0; line < lines.size(); line++) {
            pen.text(lines.get(line), cell.x(), cell.y() + (line + 0.5) * NOTE, lettering);
        }
    }

    private static void badge(Pen pen, int number, double x, double y, Role role) {
        pen.dot(x, y, 8, pen.colour(role));
        Lettering digit = pen.lettering(Role.CARD).sized(11).inBold().centred();
        pen.text(String.valueOf(number), x, y, digit);
    }

    private static Graph axis(Area area, Run<JumperState> run) {
        double from = PlotAxes.windowStart(run, SECONDS);
        return new Graph(area.inset(LABELS, 0, 20, 0), from, from + SECONDS, 0, 1);
    }

    private static List<JumpLog.Note> shownNotes(Run<JumperState> run, Picture<JumperState> picture) {
        long first = StepClock.steps(PlotAxes.windowStart(run, SECONDS));
        // The reasons look a little to either side of the window, for the take-off and the landing.
        List<JumpLog.Note> notes = JumpLog.of(
                        run.trace().between(first - 2L * StepClock.RATE, first + StepClock.steps(SECONDS + 2)),
                        picture.scale())
                .stream()
                .filter(note -> note.step() > first && note.step() <= run.now().step())
                .toList();
        return weightiest(notes, MOST_NOTES / shown(picture).size());
    }

    /** Where there is no room for all, refusals and then the newest are kept. */
    private static List<JumpLog.Note> weightiest(List<JumpLog.Note> notes, int most) {
        List<JumpLog.Note> kept = notes.stream()
                .sorted(Comparator.comparing(JumpLog.Note::refused).thenComparingLong(JumpLog.Note::step))
                .skip(Math.max(0, notes.size() - most))
                .toList();
        return notes.stream().filter(note -> kept.contains(note)).toList();
    }

    private static String time(JumpLog.Note note) {
        return Numbers.steady((note.step() - 1) * StepClock.DT, 2) + " s";
    }

    private static List<Lane> lanes(Settings settings) {
        List<Lane> lanes = new ArrayList<>(List.of(
                new Lane(
                        "Button",
                        Role.ACCENT,
                        sample -> sample.buttons().isDown(Control.JUMP)
                                        || sample.buttons().wasPressed(Control.JUMP)
                                ? "down"
                                : ""),
                new Lane("Grounded", Role.GOOD, sample -> sample.state().onGround() ? "true" : ""),
                new Lane("State", Role.MUTED, sample -> Names.of(sample.state().phase()))));
        if (settings.get(JumperSpec.COYOTE_TIME) > 0) {
            lanes.add(window(
                    "Coyote", state -> !state.onGround() && state.timers().coyote() > 0));
        }
        if (settings.get(JumperSpec.BUFFER_TIME) > 0) {
            lanes.add(window("Buffer", state -> state.timers().buffer() > 0));
        }
        if (settings.get(JumperSpec.HOLD_TIME) > 0) {
            lanes.add(window("Hold", state -> state.timers().hold() > 0));
        }
        if (settings.get(JumperSpec.RECHARGE) > 0) {
            lanes.add(window("Recharge", state -> state.timers().recharge() > 0));
        }
        return lanes;
    }

    private static Lane window(String name, Predicate<JumperState> open) {
        return new Lane(name, Role.WARM, sample -> open.test(sample.state()) ? "open" : "");
    }
}
