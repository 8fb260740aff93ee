package hangtime.sims.jumper;

import hangtime.draw.Area;
import hangtime.draw.Camera;
import hangtime.draw.Labels;
import hangtime.draw.Pen;
import hangtime.draw.Rgb;
import hangtime.draw.Role;
import hangtime.draw.Stroke;
import hangtime.engine.Runner;
import hangtime.engine.Sample;
import hangtime.sims.jumper.controller.JumperState;
import hangtime.text.Scale;
import hangtime.text.Unit;
import java.util.ArrayList;
import java.util.List;

/** A walk leaves no trail. So where the fault is in the walking, the start is marked and the last two walks measured. */
record WalkMarks(Pen pen, Camera camera, Scale scale, Labels labels) {
    private static final int WALKS_SHOWN = 2;

    /** The height of an arrow with its label. */
    private static final double ROW = 38;

    /** A stretch for which one direction was held, whether or not the body moved. */
    private record Walk(int direction, double from, double to) {}

    void paint(Runner<JumperState> runner) {
        JumperState start = runner.run().model().start();
        double startX = camera.x(start.x());
        double floor = camera.y(start.height());
        double lowest = camera.y(start.height() + start.size().height()) - 14;
        pen.line(Stroke.dashed(pen.colour(Role.INK), 1.5), startX, floor, startX, lowest - ROW - 8);
        labels.beside("start", startX, lowest, 1, pen.colour(Role.INK));

        List<Walk> walks = walks(runner.run().soFar());
        for (int i = Math.max(0, walks.size() - WALKS_SHOWN); i < walks.size(); i++) {
            paintWalk(walks.get(i), i % 2 == 0 ? lowest - ROW : lowest, pen.trailColour(runner.style()));
        }
    }

    private void paintWalk(Walk walk, double y, Rgb colour) {
        double from = camera.x(walk.from());
        double to = camera.x(walk.to());
        pen.dot(from, y, 3, colour);
        pen.arrow(Stroke.solid(colour, 2.5), from, y, to, y);
        Area arrow = Area.around(from, y, 4).joined(Area.around(to, y, 4));
        labels.keepClearOf(arrow);
        String distance = Unit.LENGTH.format(Math.abs(walk.to() - walk.from()), scale, 0);
        labels.above((walk.direction() < 0 ? "%s left" : "%s right").formatted(distance), arrow, colour);
    }

    private static List<Walk> walks(List<Sample<JumperState>> samples) {
        List<Walk> walks = new ArrayList<>();
        for (int i = 1; i < samples.size(); i++) {
            Sample<JumperState> before = samples.get(i - 1);
            int direction = samples.get(i).buttons().direction();
            if (direction != 0 && !samples.get(i).state().restarted()) {
                boolean goesOn = !walks.isEmpty()
                        && !before.state().restarted()
                        && direction == before.buttons().direction();
                double from = goesOn
                        ? walks.remove(walks.size() - 1).from()
                        : before.state().x();
                walks.add(new Walk(direction, from, samples.get(i).state().x()));
            }
        }
        return walks;
    }
}
