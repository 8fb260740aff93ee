package hangtime.sims.jumper;

import hangtime.draw.Area;
import hangtime.draw.Instrument;
import hangtime.draw.NumberPanel;
import hangtime.draw.Pen;
import hangtime.draw.Picture;
import hangtime.engine.Runner;
import hangtime.engine.Settings;
import hangtime.levels.Room;
import hangtime.sims.jumper.controller.Body;
import hangtime.sims.jumper.controller.JumperState;
import hangtime.text.Scale;
import hangtime.text.Unit;
import java.util.List;

/** The panel of numbers in the corner of a jumper's room. */
final class JumperFigures {
    private JumperFigures() {}

    /** Draws the numbers of the bodies in one room, and returns the area that they cover. */
    static Area paint(
            Pen pen,
            Area view,
            Picture<JumperState> picture,
            List<Runner<JumperState>> runners,
            boolean countsAirJumps) {
        Scale scale = picture.scale();
        Runner<JumperState> first = runners.get(0);
        JumperState state = first.state();
        Settings settings = first.settings();
        NumberPanel figures = new NumberPanel();
        double width = 160;
        if (picture.shows(Instrument.DESIGN)) {
            double best = picture.runners().size() > 1
                    ? picture.experiment().bestPeak(first)
                    : picture.experiment().bestPeak();
            figures.add("g = 2h / t²", Unit.ACCELERATION.format(settings.get(JumperSpec.GRAVITY), scale, 0))
                    .add("v₀ = 2h / t", Unit.SPEED.format(settings.get(JumperSpec.JUMP_SPEED), scale, 0))
                    .add("Best jump", best == 0 ? "–" : Unit.LENGTH.format(best, scale, 1));
            width = 190;
        } else if (!picture.shows(Instrument.SCORE)
                && !picture.shows(Instrument.HITBOXES)
                && !JumperCamera.isSplit(picture)) {
            figures.add("Height", Unit.LENGTH.format(state.height(), scale, 1))
                    .add("vy", Unit.SPEED.format(state.vy(), scale, 0));
        }
        for (Runner<JumperState> runner : picture.shows(Instrument.SCORE) ? runners : List.<Runner<JumperState>>of()) {
            PressCounts score = PressCounts.of(runner.run().soFar());
            String whose = runners.size() > 1 ? runner.label() + ": " : "";
            figures.add(whose + "Jumps", String.valueOf(score.jumps()))
                    .add(whose + "Misses", String.valueOf(score.misses()));
            width = runners.size() > 1 ? 220 : picture.shows(Instrument.DESIGN) ? width : 120;
        }
        if (settings.get(JumperSpec.RUN_ACCEL) > 0 && !JumperCamera.isSplit(picture)) {
            figures.add("vx", Unit.SPEED.format(state.vx(), scale, 0));
        }
        if (countsAirJumps
                && settings.get(JumperSpec.AIR_JUMPS) > 0
                && settings.get(JumperSpec.AIR_JUMPS) < JumpLog.COUNTLESS) {
            figures.add("Air jumps left", String.valueOf(state.jump().airJumpsLeft()));
            width = Math.max(width, 160);
        }
        double ceiling = settings.get(JumperSpec.CEILING);
        if (settings.get(JumperSpec.LEVEL) instanceof Room
                && settings.get(JumperSpec.JUMP_HEIGHT) > ceiling - Body.HEIGHT) {
            figures.add("Ceiling at", Unit.LENGTH.format(ceiling, scale));
            width = Math.max(width, 160);
        }
        if (picture.shows(Instrument.GROUNDED)) {
            figures.add("x", Unit.LENGTH.format(state.x(), scale, 1)).add("grounded", String.valueOf(state.onGround()));
            width = Math.max(width, 160);
        }
        if (picture.shows(Instrument.HITBOXES)) {
            new Hitboxes(first).addFigures(figures);
            width = Math.max(width, 190);
        }
        double right = view.right() - JumperCamera.WALL - 8;

        return figures.paint(pen, right, 10, Math.min(width, view.width() - 2 * JumperCamera.WALL - 8));
    }
}
