package hangtime.classroom.report;

import hangtime.draw.Area;
import hangtime.draw.Camera;
import hangtime.draw.Mascot;
import hangtime.draw.Pen;
import hangtime.engine.Settings;
import hangtime.levels.Level;
import hangtime.levels.Tally;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.LevelPainter;

/** The whole of a level, with the jumper at its start. Nothing is played to draw it. */
public record LevelPicture(Settings settings) {
    private static final double WIDTH = TrueRun.AREA.width();
    private static final double TALLEST = 280;
    private static final double MARGIN = 10;

    /** A file may claim any size for its cells, and there is nothing beyond this many px but rock. */
    private static final double FURTHEST = 1e9;

    public Area area() {
        return new Area(0, 0, WIDTH, Math.ceil(height() * zoom()) + 2 * MARGIN);
    }

    public void paint(Pen pen) {
        Camera camera = new Camera((WIDTH - width() * zoom()) / 2, area().bottom() - MARGIN, zoom());
        LevelPainter painter = new LevelPainter(pen, camera, area(), settings);
        painter.paint();
        painter.paintPieces(Tally.atTheStartOf(level()));
        new Mascot(1, 1, 1, 0, Mascot.Face.CALM)
                .paint(
                        pen,
                        camera.x(Math.min(level().start().x(), FURTHEST)),
                        camera.y(Math.min(level().start().height(), FURTHEST)),
                        camera.zoom(),
                        settings.get(JumperSpec.BODY_WIDTH),
                        settings.get(JumperSpec.BODY_HEIGHT));
    }

    private double zoom() {
        return Math.min((WIDTH - 2 * MARGIN) / width(), TALLEST / height());
    }

    private double width() {
        return Math.min(level().width(), FURTHEST);
    }

    private double height() {
        return Math.min(level().top(settings.get(JumperSpec.CEILING)), FURTHEST);
    }

    private Level level() {
        return settings.get(JumperSpec.LEVEL);
    }
}
