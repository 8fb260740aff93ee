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
import hangtime.sims.jumper.controller.JumpEvent;
import hangtime.sims.jumper.controller.JumperState;
import hangtime.text.Names;
import hangtime.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Lanes for the button, the ground, the state and any open window, with the reason for each press and cut below. */
final class JumpTimeline implements Strip<JumperState> {
    private static final double SECONDS = 2.5;
    private static final double LANE = 19;
    private static final double MARKERS = 26;
    private static final double LABELS = 84;

    /** What a block says when it is too narrow for its word. */
    private static final Map<String, String> SHORTER = Map.of("jumping", "jump", "falling", "fall", "running", "run");

    /** A lane gives each step a word, or none where the lane is empty. */
    private record Lane(String name, Role role, Function<Sample<JumperState>, String> word) {}

    @Override
    public double height(Picture<JumperState> picture) {
        int lanes = shown(picture).stream()
                .mapToInt(runner -> lanes(runner.settings()).size())
                .max()
                .orElseThrow();
        return MARKERS + lanes * LANE + 20 + noteRows(picture) * TimelineNotes.ROW + 8;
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
                .flatMap(runner -> notesSoFar(runner.run(), picture).stream()
                        .filter(inWindow(runner.run()))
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
        paintKey(pen, area.x() + 10, y + 3);
        Lettering small = pen.lettering(Role.MUTED).sized(11).centred();
        for (long half = (long) Math.ceil(axis.fromTime() * 2); half <= axis.toTime() * 2; half++) {
            pen.text(Numbers.brief(half / 2.0) + " s", axis.x(half / 2.0), y + 9, small);
        }
        double cursor = axis.x(Math.min(run.now().time(), axis.toTime()));
        pen.line(pen.stroke(Role.INK, 1.5), cursor, MARKERS - 2, cursor, y + 2);
        Area rows = new Area(
                area.x() + 12,
                area.bottom() - noteRows(picture) * TimelineNotes.ROW - 8,
                area.width() - 16,
                noteRows(picture) * TimelineNotes.ROW);
        List<JumpLog.Note> all = notesSoFar(run, picture);
        List<JumpLog.Note> shown = all.stream().filter(inWindow(run)).toList();
        TimelineNotes notes = new TimelineNotes(pen, shown, shown.isEmpty() ? 0 : all.indexOf(shown.get(0)));
        notes.paintMarks(new Area(area.x() + 12, 0, area.width() - 24, MARKERS), axis);
        notes.paintNotes(rows);
    }

    private static void paintLane(Pen pen, Graph axis, Area row, Lane lane, List<Sample<JumperState>> samples) {
        Lettering name = pen.lettering(Role.MUTED).sized(12).flushRight();
        pen.text(lane.name(), row.x() - 8, row.centreY(), name);
        pen.fill(row, 3, pen.colour(Role.PANEL));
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
                paintBlock(pen, span, word, lane.role());
            }
            from = i;
        }
    }

    /** Under the State lane's name, for the blocks that are too narrow to say which they are. */
    private static void paintKey(Pen pen, double x, double y) {
        paintBlock(pen, new Area(x, y, 33, 13), "jumping", Role.MUTED);
        paintBlock(pen, new Area(x + 35, y, 23, 13), "falling", Role.MUTED);
    }

    private static void paintBlock(Pen pen, Area block, String word, Role usual) {
        Role role = word.equals("falling") ? Role.WARM : word.equals("jumping") ? Role.KEYWORD : usual;
        pen.fill(block, 2, pen.colour(role));
        Lettering lettering = pen.lettering(Role.ON_ACCENT).sized(11).inBold().centred();
        String initial = SHORTER.containsKey(word) ? word.substring(0, 1).toUpperCase(Locale.ROOT) : word;
        Stream.of(word, SHORTER.getOrDefault(word, word), initial)
                .filter(text -> pen.textWidth(text, lettering) < block.width() - 2)
                .findFirst()
                .ifPresent(text -> pen.text(text, block.centreX(), block.centreY(), lettering));
    }

    private static Graph axis(Area area, Run<JumperState> run) {
        double from = PlotAxes.windowStart(run, SECONDS);
        return new Graph(area.inset(LABELS, 0, 20, 0), from, from + SECONDS, 0, 1);
    }

    private static List<JumpLog.Note> notesSoFar(Run<JumperState> run, Picture<JumperState> picture) {
        return JumpLog.of(run.trace(), picture.scale()).stream()
                .filter(note -> note.step() <= run.now().step())
                .toList();
    }

    private static Predicate<JumpLog.Note> inWindow(Run<JumperState> run) {
        long first = StepClock.steps(PlotAxes.windowStart(run, SECONDS));
        return note -> note.step() > first && note.step() <= first + StepClock.steps(SECONDS) + 1;
    }

    private static String time(JumpLog.Note note) {
        return Numbers.steady(note.time(), 2) + " s";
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
                new Lane("Grounded", Role.GOOD, sample -> sample.state().onGround() ? "true" : "")));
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
        if (settings.get(JumperSpec.WALL_SLIDE) > 0) {
            lanes.add(new Lane(
                    "Wall slide",
                    Role.ACCENT,
                    sample -> sample.state().events().contains(JumpEvent.WALL_SLIDE) ? "sliding" : ""));
        }
        if (settings.get(JumperSpec.WALL_JUMP_SPEED) > 0 && settings.get(JumperSpec.WALL_JUMP_LOCK) > 0) {
            lanes.add(new Lane(
                    "Steering", Role.ACCENT, sample -> sample.state().timers().lock() > 0 ? "off" : ""));
        }
        lanes.add(
                new Lane("State", Role.MUTED, sample -> Names.of(sample.state().phase())));
        return lanes;
    }

    private static Lane window(String name, Predicate<JumperState> open) {
        return new Lane(name, Role.ACCENT, sample -> open.test(sample.state()) ? "open" : "");
    }
}
