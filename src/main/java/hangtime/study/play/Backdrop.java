package hangtime.study.play;

import hangtime.draw.Area;
import hangtime.draw.Pen;
import hangtime.draw.Rgb;
import hangtime.draw.Scenery;

/**
 * Draws the sky and the hills behind a game. The further off a layer is the less it slides, and the more it fades into
 * the sky, so that none of it can be taken for ground.
 *
 * @param across how far the camera has gone to the right, on the surface
 * @param up how far it has climbed
 */
public record Backdrop(Pen pen, Scenery scenery, double across, double up) {
    /** The colours of the top and the foot of the sky, and of the land. */
    private enum Light {
        DAY(0x63B8F7, 0xE6F6FF, 0x6F9BDB, 0x4FB08F),
        DUSK(0x2F3474, 0xC3BCE0, 0x4A4C86, 0x55558A),
        NIGHT(0x0B1030, 0x2C3F6B, 0x141C3C, 0x0C1A2A);

        private final int high;
        private final int low;
        private final int mountains;
        private final int hills;

        Light(int high, int low, int mountains, int hills) {
            this.high = high;
            this.low = low;
            this.mountains = mountains;
            this.hills = hills;
        }
    }

    /** The part that never slides. */
    public void paintSky() {
        Area view = pen.area();
        Light light = light();
        pen.fillGradient(view, Rgb.of(light.high), Rgb.of(light.low));
        if (light != Light.DAY) {
            paintStars();
        }
        Rgb orb = isMeadow() ? Rgb.of(0xFFFBE6) : scenery.neighbour();
        pen.dot(view.width() * 0.8, view.height() * 0.22, 62, orb.faded(light == Light.DAY ? 0.3 : 0.08));
        pen.dot(view.width() * 0.8, view.height() * 0.22, 42, orb);
    }

    /** The clouds, the mountains and the hills. */
    public void paintLand() {
        Light light = light();
        Rgb high = Rgb.of(light.high);
        Rgb low = Rgb.of(light.low);
        if (isMeadow()) {
            paintClouds(light == Light.DAY ? Rgb.WHITE.mixed(high, 0.22) : high.mixed(low, 0.8));
        }
        Rgb rock = low.mixed(Rgb.of(light.mountains), 0.36);
        paintMountains(rock, rock.mixed(Rgb.WHITE, light == Light.DAY ? 0.85 : 0.12));
        paintHills(0.2, 0.7, low.mixed(Rgb.of(light.hills), 0.36));
        paintHills(0.38, 0.82, low.mixed(Rgb.of(light.hills), 0.55));
    }

    private Light light() {
        return pen.theme().isDark() ? Light.NIGHT : isMeadow() ? Light.DAY : Light.DUSK;
    }

    private boolean isMeadow() {
        return scenery.land() == Scenery.Land.MEADOW;
    }

    private void paintStars() {
        Area view = pen.area();
        for (int star = 0; star < 70; star++) {
            double x = Scenery.scatter(star) * view.width();
            double y = Scenery.scatter(star + 500) * view.height() * 0.6;
            double luck = Scenery.scatter(star + 900);
            pen.fill(Area.around(x, y, 0.6 + luck * 0.7), 0, Rgb.WHITE.faded(0.3 + luck * 0.5));
        }
    }

    private void paintClouds(Rgb colour) {
        double slid = across * 0.06;
        for (long cloud = firstOf(slid, 340); cloud * 340 < slid + pen.area().width() + 100; cloud++) {
            double x = (cloud + Scenery.scatter(cloud) * 0.5) * 340 - slid;
            double y = pen.area().height() * (0.14 + 0.26 * Scenery.scatter(cloud + 70)) + sunk(0.04);
            double size = 1 + Scenery.scatter(cloud + 140) * 0.8;
            pen.fill(new Area(x - 46 * size, y, 92 * size, 20 * size), 10 * size, colour);
            pen.dot(x - 15 * size, y + 2 * size, 15 * size, colour);
            pen.dot(x + 10 * size, y - 2 * size, 21 * size, colour);
        }
    }

    private void paintMountains(Rgb rock, Rgb snow) {
        double slid = across * 0.1;
        double foot = pen.area().height() * 0.8 + sunk(0.1);
        for (long peak = firstOf(slid, 300) - 1; peak * 300 < slid + pen.area().width() + 400; peak++) {
            double x = (peak + Scenery.scatter(peak + 7) * 0.4) * 300 - slid;
            double height = pen.area().height() * (0.27 + 0.16 * Scenery.scatter(peak + 33));
            double top = foot - height;
            double cap = height * 0.2;
            pen.fillPolygon(rock, x - height * 1.1, foot, x, top, x + height * 1.1, foot);
            pen.fillPolygon(
                    snow,
                    x,
                    top,
                    x + cap * 1.1,
                    top + cap,
                    x + cap * 0.4,
                    top + cap * 0.8,
                    x,
                    top + cap * 1.2,
                    x - cap * 0.5,
                    top + cap * 0.8,
                    x - cap * 1.1,
                    top + cap);
        }
    }

    /**
     * @param depth the share of the camera's movement that they follow
     * @param level how far down the screen they lie
     */
    private void paintHills(double depth, double level, Rgb colour) {
        Area view = pen.area();
        double slid = across * depth;
        double base = view.height() * level + sunk(depth);
        int corners = (int) (view.width() / 24) + 4;
        double[] ridge = new double[2 * corners + 4];
        for (int corner = 0; corner < corners; corner++) {
            double along = (firstOf(slid, 24) + corner) * 24.0;
            ridge[2 * corner] = along - slid;
            ridge[2 * corner + 1] = base - hillAt(along, depth);
        }
        System.arraycopy(new double[] {view.right() + 48, view.bottom(), -48, view.bottom()}, 0, ridge, 2 * corners, 4);
        pen.fillPolygon(colour, ridge);
        for (long tree = firstOf(slid, 56); isMeadow() && tree * 56 < slid + view.width() + 56; tree++) {
            double luck = Scenery.scatter(tree + Math.round(depth * 10_000));
            if (luck < 0.3) {
                double size = (14 + luck * 40) * (0.4 + depth * 1.6);
                double x = tree * 56 - slid;
                double y = base - hillAt(tree * 56.0, depth);
                pen.fill(new Area(x - size * 0.12, y - size, size * 0.24, size + 4), 0, colour);
                pen.fillOval(x, y - size * 1.35, size * 0.75, size, colour);
            }
        }
    }

    private static double hillAt(double along, double depth) {
        return 30 * Math.sin(along / 170 + depth * 20) + 14 * Math.sin(along / 71 + depth * 50);
    }

    /** How far a layer has dropped as the camera climbs. It never quite leaves the screen, however tall the level. */
    private double sunk(double depth) {
        double most = pen.area().height() * 0.16;
        return most * Math.tanh(up * depth / most);
    }

    /** The first of a row of things, this far apart, that may reach onto the screen. */
    private static long firstOf(double slid, double apart) {
        return (long) Math.floor(slid / apart) - 1;
    }
}
