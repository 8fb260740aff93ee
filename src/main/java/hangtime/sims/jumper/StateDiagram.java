package hangtime.sims.jumper;

import hangtime.draw.Area;
import hangtime.draw.Lettering;
import hangtime.draw.Mascot;
import hangtime.draw.Pen;
import hangtime.draw.Picture;
import hangtime.draw.Role;
import hangtime.draw.Strip;
import hangtime.draw.Stroke;
import hangtime.engine.Run;
import hangtime.engine.Runner;
import hangtime.engine.StepClock;
import hangtime.sims.jumper.controller.JumpEvent;
import hangtime.sims.jumper.controller.JumperState;
import hangtime.text.Names;
import hangtime.text.Numbers;
import java.util.List;

/** Grounded, jumping and falling, with the state that the jumper is in and the arrow that it came by lit up. */
final class StateDiagram implements Strip<JumperState> {
    private static final double HEIGHT = 142;
    private static final double NODE_WIDTH = 124;
    private static final double NODE_HEIGHT = 54;

    private enum Node {
        GROUNDED,
        JUMPING,
        FALLING;

        static Node of(JumperState state) {
            return state.onGround() ? GROUNDED : state.phase() == JumperState.Phase.JUMPING ? JUMPING : FALLING;
        }
    }

    /** The latest change of state, and the steps since. Before the first, and after a restart, both nodes are the same. */
    private record Change(Node from, Node to, long steps, List<JumpEvent> events) {
        /** The word on an arrow into the jumping state, which a jump is not the only way to take. */
        String cause(Node source, String usual) {
            if (from != source || to != Node.JUMPING) {
                return usual;
            }
            return events.contains(JumpEvent.SPRUNG)
                    ? "spring"
                    : events.contains(JumpEvent.WALL_JUMP) ? "wall jump" : usual;
        }
    }

    @Override
    public double height(Picture<JumperState> picture) {
        return HEIGHT;
    }

    @Override
    public List<String> notes(Picture<JumperState> picture) {
        return List.of(
                "The state is " + Names.of(Node.of(picture.runners().get(0).state())));
    }

    @Override
    public void paint(Pen pen, Picture<JumperState> picture) {
        Runner<JumperState> runner = picture.runners().get(0);
        Change change = latest(runner.run());
        pen.fill(pen.area(), 0, pen.colour(Role.CARD));
        Area ground = box(pen, Node.GROUNDED);
        Area jump = box(pen, Node.JUMPING);
        Area fall = box(pen, Node.FALLING);
        double middle = ground.centreY();
        boolean again = runner.settings().get(JumperSpec.COYOTE_TIME) > 0
                || runner.settings().get(JumperSpec.AIR_JUMPS) > 0
                || runner.settings().get(JumperSpec.WALL_JUMP_SPEED) > 0
                || (change.from() == Node.FALLING && change.to() == Node.JUMPING);
        double upper = again ? middle - 8 : middle;
        arrow(
                pen,
                change.cause(Node.GROUNDED, "jump"),
                -11,
                is(change, Node.GROUNDED, Node.JUMPING),
                ground.right(),
                middle,
                jump.x(),
                middle);
        arrow(pen, "stops rising", -11, is(change, Node.JUMPING, Node.FALLING), jump.right(), upper, fall.x(), upper);
        if (again) {
            boolean lit = is(change, Node.FALLING, Node.JUMPING);
            arrow(
                    pen,
                    change.cause(Node.FALLING, "jump in the air"),
                    12,
                    lit,
                    fall.x(),
                    middle + 8,
                    jump.right(),
                    middle + 8);
        }
        double[] over = detour(ground, fall, ground.y(), -20);
        double[] under = detour(fall, ground, ground.bottom(), 20);
        arrow(pen, "the ground is gone", -10, is(change, Node.GROUNDED, Node.FALLING), over);
        arrow(pen, "lands", 11, is(change, Node.FALLING, Node.GROUNDED), under);
        for (Node node : Node.values()) {
            paintNode(pen, node, change, runner.state());
        }
        pen.text(runner.label(), 14, 14, pen.lettering(Role.MUTED).inBold());
    }

    /** A line that leaves one box at the height {@code edge}, and goes round to the other at a distance from that. */
    private static double[] detour(Area from, Area to, double edge, double distance) {
        double y = edge + distance;
        return new double[] {from.centreX(), edge, from.centreX(), y, to.centreX(), y, to.centreX(), edge};
    }

    private static Change latest(Run<JumperState> run) {
        Node now = Node.of(run.now().state());
        long step = run.now().step();
        while (step > run.trace().firstStep()
                && Node.of(run.trace().at(step).state()) == now
                && !run.trace().at(step).state().restarted()) {
            step--;
        }
        return new Change(
                Node.of(run.trace().at(step).state()),
                now,
                run.now().step() - step,
                run.trace().at(step + 1).state().events());
    }

    private static boolean is(Change change, Node from, Node to) {
        return change.from() == from && change.to() == to;
    }

    private static Area box(Pen pen, Node node) {
        double spacing = Math.min(290, (pen.area().width() - NODE_WIDTH - 8) / 2);
        int side = switch (node) {
            case GROUNDED -> -1;
            case JUMPING -> 0;
            case FALLING -> 1;
        };
        double left = pen.area().centreX() + side * spacing - NODE_WIDTH / 2;
        return new Area(left, (HEIGHT - NODE_HEIGHT) / 2, NODE_WIDTH, NODE_HEIGHT);
    }

    private static void paintNode(Pen pen, Node node, Change change, JumperState state) {
        Area box = box(pen, node);
        boolean lit = node == change.to();
        pen.fill(box, 12, pen.colour(lit ? Role.ACCENT : Role.EDGE));
        pen.fill(box.inset(lit ? 3 : 1), lit ? 9 : 11, pen.colour(lit ? Role.ACCENT_WASH : Role.PANEL));
        Mascot.Face face =
                node == Node.GROUNDED ? Mascot.Face.CALM : node == Node.JUMPING ? Mascot.Face.EAGER : Mascot.Face.WARY;
        Mascot mascot =
                lit ? new Mascot(state.facing(), 1, 1, 0, Poses.of(state, true).face()) : new Mascot(1, 1, 1, 0, face);
        mascot.paint(pen, box.x() + 25, box.bottom() - 9, 0.75);
        String detail = switch (node) {
            case GROUNDED -> lit ? Names.of(state.phase()) : "";
            case JUMPING, FALLING -> lit ? "for " + Numbers.steady(change.steps() * StepClock.DT, 2) + " s" : "";
        };
        Lettering name = pen.lettering(lit ? Role.ACCENT : Role.INK).inBold().sized(14);
        pen.text(Names.asWords(Names.of(node)), box.x() + 46, box.centreY() - (lit ? 8 : 0), name);
        Lettering small = pen.lettering(Role.INK).sized(12);
        pen.text(detail, box.x() + 46, box.centreY() + 10, small);
    }

    /** The label goes by the middle stretch of the line, this far below it. */
    private static void arrow(Pen pen, String label, double drop, boolean lit, double... points) {
        Lettering lettering =
                pen.lettering(lit ? Role.ACCENT : Role.MUTED).sized(12.5).centred();
        int middle = points.length / 2 - 2;
        pen.arrow(Stroke.solid(lettering.colour(), lit ? 3 : 1.3), points);
        double x = (points[middle] + points[middle + 2]) / 2;
        pen.text(label, x, points[middle + 1] + drop, lit ? lettering.inBold() : lettering);
    }
}
