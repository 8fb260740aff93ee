package hangtime.study.play;

import hangtime.draw.Area;
import hangtime.draw.Camera;
import hangtime.draw.Mascot;
import hangtime.draw.Pen;
import hangtime.draw.Rgb;
import hangtime.draw.Scenery;
import hangtime.draw.Stroke;
import hangtime.engine.Point;
import hangtime.sims.jumper.PieceArt;
import java.util.List;

/**
 * A puff of dust, a sparkle or a shower of confetti. Where each speck is follows from the burst's age alone.
 *
 * @param born when it began, in seconds
 * @param size 1 for a body of the usual size
 */
record Burst(Kind kind, Point at, double born, double size) {
    /** What it looks like, and for how many seconds. */
    enum Kind {
        DUST(0.4),
        SCRAPE(0.35),
        RING(0.3),
        SPARKLE(0.5),
        SHATTER(0.6),
        CONFETTI(3.2);

        private final double seconds;

        Kind(double seconds) {
            this.seconds = seconds;
        }
    }

    private static final List<Rgb> PARTY =
            List.of(PieceArt.GOLD, Rgb.of(0xE8479A), Rgb.of(0x2FD6C8), Rgb.of(0x4C7DF0), Mascot.FUR, Rgb.of(0x8FE04A));

    boolean isOverAt(double now) {
        return now - born >= kind.seconds;
    }

    void paint(Pen pen, Camera camera, double now) {
        double age = (now - born) / kind.seconds;
        // Quick at first, and slowing down.
        double spread = 1 - (1 - age) * (1 - age) * (1 - age);
        double unit = size * camera.zoom();
        double x = camera.x(at.x());
        double y = camera.y(at.height());
        Rgb dust = (pen.theme().isDark() ? Rgb.of(0xB9BFCE) : Rgb.of(0xFFFDF5)).faded(0.95 - age * 0.6);
        switch (kind) {
            case DUST -> {
                for (int puff = 0; puff < 6; puff++) {
                    double reach = (puff % 2 == 0 ? 1 : -1) * (6 + (8 + puff * 4) * spread);
                    double radius = (4 + 3 * luck(puff)) * (1 - age * age);
                    pen.dot(x + reach * unit, y - (2 + 9 * luck(puff + 9) * spread) * unit, radius * unit, dust);
                }
            }
            case SCRAPE -> pen.dot(x, y - 8 * spread * unit, (2.5 + 2.5 * luck(0)) * (1 - age * age) * unit, dust);
            case RING -> ring(pen, x, y, (10 + 22 * spread) * unit, 0.3, Stroke.solid(dust, 3.5 * (1 - age) * unit));
            case SPARKLE -> {
                ring(pen, x, y, (8 + 14 * spread) * unit, 1, Stroke.solid(PieceArt.GOLD, 3 * (1 - spread) * unit));
                scatter(pen, x, y, 30 * spread * unit, 6 * (1 - age) * unit, PieceArt.GOLD);
            }
            case SHATTER -> scatter(pen, x, y, (20 + 42 * spread) * unit, 8 * (1 - age) * unit, Mascot.FUR);
            case CONFETTI -> confetti(pen, x, y, unit, now - born, age);
        }
    }

    private void scatter(Pen pen, double x, double y, double reach, double radius, Rgb colour) {
        for (int star = 0; star < 8; star++) {
            double angle = (star + luck(0)) * Math.PI / 4;
            double far = star % 2 == 0 ? reach : reach * 0.7;
            PieceArt.star(
                    pen,
                    x + far * Math.cos(angle),
                    y + far * Math.sin(angle),
                    radius,
                    star % 2 == 0 ? colour : Rgb.WHITE);
        }
    }

    /** Each scrap is thrown up, is slowed by the air, and flutters down. */
    private void confetti(Pen pen, double x, double y, double unit, double seconds, double age) {
        double thrown = 1 - Math.exp(-3.5 * seconds);
        for (int scrap = 0; scrap < 90; scrap++) {
            double angle = (luck(scrap) - 0.5) * 2.6;
            double reach = 70 + 260 * luck(scrap + 100);
            double flutter = Math.sin(seconds * (6 + scrap % 5) + scrap);
            double across = reach * Math.sin(angle) * thrown + 5 * flutter * thrown;
            double up = reach * Math.cos(angle) * thrown - (55 + scrap % 7 * 6) * (seconds - thrown / 3.5);
            double side = Math.min(1, 5 * (1 - age)) * unit;
            pen.fill(
                    new Area(x + across * unit, y - up * unit, 5.5 * side, (1 + 4 * Math.abs(flutter)) * side),
                    0,
                    PARTY.get(scrap % PARTY.size()));
        }
    }

    private static void ring(Pen pen, double x, double y, double radius, double flatness, Stroke stroke) {
        double[] points = new double[42];
        for (int i = 0; i < points.length; i += 2) {
            points[i] = x + radius * Math.cos(i * Math.PI / 20);
            points[i + 1] = y + radius * flatness * Math.sin(i * Math.PI / 20);
        }
        pen.line(stroke, points);
    }

    private double luck(int speck) {
        return Scenery.scatter(Math.round(born * 1000) * 256 + speck);
    }
}
