package hangtime.sims.jumper;

import hangtime.draw.Area;
import hangtime.draw.Labels;
import hangtime.draw.Lettering;
import hangtime.draw.Pen;
import hangtime.draw.Rgb;
import hangtime.draw.Role;
import hangtime.engine.Run;
import hangtime.sims.jumper.controller.JumperState;
import hangtime.text.Numbers;

/** The grounded flag in each of the latest steps, as a row of cells along the foot of the scene. */
final class GroundedStrip {
    static final double HEIGHT = 48;
    private static final int CELLS = 60;

    private GroundedStrip() {}

    static void paint(Pen pen, Run<JumperState> run, Labels labels) {
        Area strip = pen.area().inset(0, pen.area().height() - HEIGHT, 0, 0);
        Area cells = strip.inset(12, 24, 12, 7);
        Rgb colour = pen.colour(Role.GOOD);
        labels.keepClearOf(strip);
        pen.fill(strip, 0, pen.colour(Role.CARD));
        int grounded = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            Area box = cells.column(cell, CELLS).inset(1.5, 0, 1.5, 0);
            long step = run.now().step() - (CELLS - 1 - cell);
            if (step < 1) {
                pen.fill(box, 2, pen.colour(Role.PANEL));
            } else if (run.trace().at(step).state().onGround()) {
                grounded++;
                pen.fill(box, 2, colour);
            } else {
                pen.outline(box.inset(0.5), pen.stroke(Role.MUTED, 1));
            }
        }
        double y = strip.y() + 13;
        long shown = Math.min(CELLS, run.now().step());
        String title = shown == 0
                ? "No steps yet"
                : "Grounded in " + grounded + " of the last " + Numbers.counted(shown, "step");
        pen.text(title, cells.x(), y, pen.lettering(Role.INK).inBold());
        Lettering key = pen.lettering(Role.MUTED).sized(12).flushRight();
        pen.text("filled is true, empty is false, newest on the right", cells.right(), y, key);
    }
}
