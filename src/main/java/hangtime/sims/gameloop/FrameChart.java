package hangtime.sims.gameloop;

import hangtime.draw.Area;
import hangtime.draw.Graph;
import hangtime.draw.Lettering;
import hangtime.draw.Pen;
import hangtime.draw.Rgb;
import hangtime.draw.Role;
import hangtime.engine.Run;
import hangtime.engine.Sample;
import java.util.List;

/** Frames along real time, over the steps that they paid for. The gap at the end of the steps is the accumulator. */
final class FrameChart {
    private static final double FRAMES_SHOWN = 16;
    private static final double STEPS_SHOWN = 4;

    /** Steps narrower than this are drawn as stripes of this width, too many to count. */
    private static final double NARROWEST = 3;

    private static final Rgb AMBER = Rgb.of(0xE9A21B);

    private final Pen pen;
    private final Area panel;
    private final Run<LoopState> run;
    private final GameLoop loop;
    private final Graph graph;
    private final Area frames;
    private final Area steps;

    FrameChart(Pen pen, Area panel, Run<LoopState> run) {
        this.pen = pen;
        this.panel = panel;
        this.run = run;
        loop = GameLoop.of(run.settings());
        double span = Math.max(Math.max(FRAMES_SHOWN / loop.fps(), STEPS_SHOWN / loop.updateRate()), 2 * loop.hitch());
        double from = Math.max(0, run.now().time() - span);
        Area rows = panel.inset(100, 36, 14, 26);
        graph = new Graph(rows, from, from + span, 0, 1);
        frames = rows.inset(0, 0, 0, rows.height() / 2 + 3);
        steps = rows.inset(0, rows.height() / 2 + 3, 0, 0);
    }

    void paint() {

        paintHeadings();
        pen.fill(frames, 4, pen.colour(Role.PANEL));
        pen.fill(steps, 4, pen.colour(Role.PANEL));
        pen.clipped(graph.area().inset(0, -4, -4, -24), () -> {
            List<Sample<LoopState>> shown = run.trace()
                    .between((long) (graph.fromTime() * loop.rate()), run.now().step());
            shown.stream()
                    .filter(sample -> sample.state().isFresh())
                    .forEach(sample -> paintFrame(sample.state().frame(), sample.time()));
            paintWaiting();
        });
    }

    private void paintHeadings() {
        Frame latest = run.now().state().frame();
        double left = panel.x() + 12;
        double top = panel.y() + 18;
        Lettering quiet = pen.lettering(Role.MUTED);
        String title =
                latest.number() == 0 ? "Waiting for the first frame" : "Frame " + latest.number() + ": " + latest.sum();
        // A narrow chart has the accumulator in the title alone, as what the frame leaves.
        boolean narrow = panel.width() < 660;
        pen.text(title, left, top, pen.lettering(Role.INK).inBold());
        if (loop.step() == GameLoop.Step.FIXED) {
            double right = panel.right() - 14;
            Lettering warm = pen.lettering(Role.WARM).inBold();
            double start = right - pen.textWidth(narrow ? "Accumulator" : "Accumulator 000.0 ms", warm);
            pen.fill(new Area(start - 18, top - 6, 12, 12), 3, AMBER);
            pen.text(narrow ? "Accumulator" : "Accumulator " + Frame.millis(latest.left()), start, top, warm);
        }
        pen.text("Frames", left, frames.centreY(), quiet);
        pen.text("Steps", left, steps.centreY(), quiet);
        pen.text("Steps taken", left, steps.bottom() + 13, quiet);
    }

    private void paintFrame(Frame frame, double end) {
        Rgb colour = frame.number() % 2 == 1
                ? pen.colour(Role.ACCENT)
                : pen.colour(Role.ACCENT).mixed(pen.colour(Role.CARD), 0.55);
        Area box = box(frames, end - frame.length(), end, colour);
        boolean hitch = loop.isHitchFrom((int) Math.round((end - frame.length()) * loop.rate()));
        String name = hitch ? "hitch of " + Frame.millis(frame.length()) : String.valueOf(frame.number());
        label(name, box, frame.number() % 2 == 1 ? Role.ON_ACCENT : Role.INK);

        double last = end - frame.left();
        double first = last - frame.steps() * frame.dt();
        if (frame.dropped() > 0) {
            Area lost = box(steps, first - frame.dropped(), first, pen.colour(Role.BAD_WASH));
            pen.outline(lost, pen.stroke(Role.BAD, 1));
            label(Frame.millis(frame.dropped()) + " thrown away", lost, Role.BAD);
        }
        int boxes = (int) Math.min(frame.steps(), Math.ceil((graph.x(last) - graph.x(first)) / NARROWEST));
        for (int i = 0; i < boxes; i++) {
            box(steps, first + (last - first) * i / boxes, first + (last - first) * (i + 1) / boxes, colour);
        }
        label(String.valueOf(frame.steps()), new Area(box.x(), steps.bottom() + 13, box.width(), 0), Role.INK);
    }

    /** The time left over, and the time that the coming frame will add to it. */
    private void paintWaiting() {
        LoopState state = run.now().state();
        double drawn = (double) state.drawnAt() / loop.rate();
        double now = run.now().time();
        box(steps, drawn - state.frame().left(), drawn, AMBER);
        if (!state.onGround()) {
            box(steps, drawn, now, AMBER.faded(0.4));
            Area coming = box(frames, drawn, now, pen.colour(Role.LINE));
            label(loop.isHitchFrom(state.drawnAt()) ? "frozen" : "", coming, Role.INK);
        }
        double cursor = graph.x(state.onGround() ? drawn : now);
        pen.line(pen.stroke(Role.INK, 1.5), cursor, frames.y() - 3, cursor, steps.bottom() + 3);
    }

    private Area box(Area row, double from, double to, Rgb colour) {
        double width = Math.max(0, graph.x(to) - graph.x(from));
        double gap = Math.min(2, width / 4);
        Area box = new Area(graph.x(from), row.y(), width - gap, row.height());
        if (width > 0) {
            pen.fill(box, Math.min(3, width / 4), colour);
        }
        return box;
    }

    /** Writes in the middle of a box, if there is room. */
    private void label(String text, Area box, Role role) {
        Lettering lettering = pen.lettering(role).sized(12).inBold().centred();
        if (box.width() > 12 && pen.textWidth(text, lettering) + 4 < box.width()) {
            pen.text(text, box.centreX(), box.centreY(), lettering);
        }
    }
}
