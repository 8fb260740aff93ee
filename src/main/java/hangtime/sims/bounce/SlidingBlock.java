package hangtime.sims.bounce;

import hangtime.draw.Area;
import hangtime.draw.Camera;
import hangtime.draw.Pen;
import hangtime.draw.Rgb;
import hangtime.draw.Role;
import hangtime.draw.Sprites;
import hangtime.draw.Stroke;
import hangtime.engine.Point;

/** The drawing of a body that slides. It is square to the floor, because a ball would be expected to roll. */
record SlidingBlock(Camera camera, Point at, Ramp ramp) {
    static final double HALF_HEIGHT = 11;
    private static final double HALF_WIDTH = 17;

    Area bounds() {
        double[] corners = box(0);
        Area bounds = Area.around(corners[0], corners[1], 1);
        for (int i = 2; i < corners.length; i += 2) {
            bounds = bounds.joined(Area.around(corners[i], corners[i + 1], 1));
        }
        return bounds;
    }

    void paint(Pen pen, Rgb colour) {
        if (ramp.isLevel()) {
            Sprites.shadow(pen, camera.x(at.x()), camera.y(0) + 1, HALF_WIDTH + 3, at.height() * camera.zoom());
        }
        // A thick line with round corners softens the block's own.
        double[] body = box(2);
        pen.line(pen.stroke(Role.CARD, 6.5), body);
        pen.line(Stroke.solid(colour, 4), body);
        pen.fillPolygon(colour, body);
        pen.line(Stroke.solid(Rgb.WHITE.faded(0.5), 2.5), placed(-12, 17, 4, 17));
        pen.line(Stroke.solid(colour.mixed(Rgb.BLACK, 0.45), 4), placed(-15, 2, 15, 2));
    }

    void paintOutline(Pen pen, Rgb colour) {
        pen.fillPolygon(colour.faded(0.18), box(1));
        pen.line(Stroke.solid(colour, 1.5), box(1));
    }

    /** Lines that stream behind it in a slide, and are longer the faster it goes. */
    void paintStreaks(Pen pen, BouncingBall ball) {
        double along = ramp.along(ball.vx(), ball.vy());
        if (ball.phase() != BouncingBall.Phase.SLIDING || Math.abs(along) < 20) {
            return;
        }
        double back = -Math.signum(along);
        double length = Math.min(30, Math.abs(along) / 14);
        for (int streak = 0; streak < 3; streak++) {
            double from = HALF_WIDTH + 5 + streak % 2 * 4;
            double up = 5 + streak * 6;
            pen.line(pen.stroke(Role.INK, 1.5).faded(0.35), placed(back * from, up, back * (from + length), up));
        }
    }

    private double[] box(double inset) {
        double side = HALF_WIDTH - inset;
        double top = 2 * HALF_HEIGHT - inset;
        return placed(-side, inset, side, inset, side, top, -side, top, -side, inset);
    }

    /** Turns pairs of distances, along the floor and away from it, into points on the surface. */
    private double[] placed(double... pairs) {
        double[] points = new double[pairs.length];
        for (int i = 0; i < pairs.length; i += 2) {
            points[i] = camera.x(at.x()) + pairs[i] * ramp.cos() + pairs[i + 1] * ramp.sin();
            points[i + 1] = camera.y(at.height()) + pairs[i] * ramp.sin() - pairs[i + 1] * ramp.cos();
        }
        return points;
    }
}
