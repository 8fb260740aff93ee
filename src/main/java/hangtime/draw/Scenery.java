package hangtime.draw;

import hangtime.physics.World;
import java.util.SplittableRandom;

/** The sky and ground of a world. Skies stay pale in the light theme, so that trails show on a projector. */
public record Scenery(Rgb skyTint, Rgb soil, Land land, Rgb neighbour) {
    /** The shape of the horizon and what hangs above it. */
    public enum Land {
        MEADOW,
        CRATERS,
        PEAKS,
        CLOUD_BANDS,
        DECK
    }

    /** A lower sky would have its sun behind the hills. */
    private static final double LOWEST_SKY = 130;

    private static final Scenery UNKNOWN = scenery(0xA678E0, 0x8E78B4, Land.PEAKS, 0x58C4B0);

    public static Scenery of(World world) {
        return switch (world) {
            case EARTH -> scenery(0x3FA2F5, 0x62B04E, Land.MEADOW, 0xFFCB3D);
            case MOON -> scenery(0x5F6899, 0x979BA8, Land.CRATERS, 0x3F8FE0);
            case MARS -> scenery(0xEE8B55, 0xCE6A42, Land.PEAKS, 0xB39C8C);
            case VENUS -> scenery(0xEBBF35, 0xC0913A, Land.PEAKS, 0xFFE9A8);
            case JUPITER -> scenery(0xD99A5B, 0xC58D62, Land.CLOUD_BANDS, 0xE5C95A);
            case PLUTO -> scenery(0x4F8DB5, 0xA9BFD1, Land.CRATERS, 0x8F8A94);
            case SPACE -> scenery(0x51489E, 0x7F8AA3, Land.DECK, 0xE0A458);
        };
    }

    public static Scenery ofGravity(double gravity) {
        return World.withGravity(gravity).map(Scenery::of).orElse(UNKNOWN);
    }

    private static Scenery scenery(int sky, int soil, Land land, int neighbour) {
        return new Scenery(Rgb.of(sky), Rgb.of(soil), land, Rgb.of(neighbour));
    }

    public Rgb skyTop(Theme theme) {
        return tinted(theme, skyTint, 0.30, 0.07);
    }

    public Rgb skyLow(Theme theme) {
        return tinted(theme, skyTint, 0.07, 0.22);
    }

    public Rgb ground(Theme theme) {
        return tinted(theme, soil, 0.42, 0.30);
    }

    public Rgb groundEdge(Theme theme) {
        return theme.isDark() ? soil : soil.mixed(Rgb.BLACK, 0.15);
    }

    private static Rgb tinted(Theme theme, Rgb tint, double shareWhenLight, double shareWhenDark) {
        return switch (theme) {
            case LIGHT -> Rgb.WHITE.mixed(tint, shareWhenLight);
            case DARK -> Rgb.of(0x0D1019).mixed(tint, shareWhenDark);
            case HIGH_CONTRAST -> Rgb.BLACK.mixed(tint, shareWhenDark / 2);
        };
    }

    /** Fills an area with sky, and with land from {@code horizon} down. */
    public void paint(Pen pen, Area area, double horizon) {
        paint(pen, area, horizon, area.y());
    }

    /** The same under a roof. The sun and clouds hang clear of it, or are left out where it is too low for them. */
    public void paint(Pen pen, Area area, double horizon, double roof) {
        paintSky(pen, area);
        Area open = area.inset(0, Math.max(0, roof - area.y()), 0, 0);
        if (horizon - open.y() > LOWEST_SKY) {
            if (land == Land.MEADOW) {
                cloud(pen, open.x() + open.width() * 0.24, open.y() + 62, 1);
                cloud(pen, open.x() + open.width() * 0.72, open.y() + open.height() * 0.46, 0.75);
            }
            paintNeighbour(pen, open.x() + open.width() * 0.56, open.y() + 62);
        }
        paintLand(pen, area, horizon);
    }

    public void paintSky(Pen pen, Area area) {
        pen.fillGradient(area, skyTop(pen.theme()), skyLow(pen.theme()));
        if (land == Land.CLOUD_BANDS) {
            for (int band = 0; band < 4; band++) {
                double y = area.y() + area.height() * (0.12 + band * 0.19);
                pen.fill(new Area(area.x(), y, area.width(), 12 + band % 2 * 12), 0, soil.faded(0.10));
            }
        } else if (pen.theme() == Theme.DARK || land == Land.CRATERS || land == Land.DECK) {
            Rgb starlight = Rgb.WHITE.faded(pen.theme().isDark() ? 0.4 : 0.95);
            for (int star = 0; star < area.width() / 20; star++) {
                // A star beside a number on the ruler would look like part of it.
                double x = area.x() + Rulers.MARGIN + scatter(star) * Math.max(0, area.width() - Rulers.MARGIN);
                double y = area.y() + scatter(star + 500) * area.height() * 0.7;
                pen.dot(x, y, 0.7 + scatter(star + 900), starlight);
            }
        }
    }

    public void paintLand(Pen pen, Area area, double horizon) {
        Theme theme = pen.theme();
        if (land != Land.DECK) {
            pen.fillPolygon(skyLow(theme).mixed(ground(theme), 0.3), ridge(area, horizon, 46, 1));
            pen.fillPolygon(skyLow(theme).mixed(ground(theme), 0.6), ridge(area, horizon, 24, 2));
        }
        pen.fill(new Area(area.x(), horizon, area.width(), Math.max(0, area.bottom() - horizon)), 0, ground(theme));
        if (land == Land.CRATERS) {
            Rgb shade = groundEdge(theme).faded(0.4);
            for (int crater = 0; crater < area.width() / 110; crater++) {
                double x = area.x() + (crater + scatter(crater + 40)) * 110;
                pen.fillOval(x, horizon + 5, 9 + scatter(crater) * 12, 2.2, shade);
            }
        }
    }

    /** The line that bodies stand on, right across an area. */
    public void paintFloor(Pen pen, Area area, double y, double thickness) {
        pen.line(Stroke.solid(groundEdge(pen.theme()), thickness), area.x(), y, area.right(), y);
    }

    public static void cloud(Pen pen, double x, double y, double size) {
        Rgb white = pen.theme().isDark() ? pen.colour(Role.PAPER).mixed(Rgb.of(0x55688F), 0.25) : Rgb.of(0xFBFDFF);
        pen.fill(new Area(x - 38 * size, y - 4 * size, 76 * size, 18 * size), 9 * size, white);
        pen.dot(x - 12 * size, y - 4 * size, 14 * size, white);
        pen.dot(x + 9 * size, y - 7 * size, 18 * size, white);
    }

    /** The sun, or the planet next door. */
    private void paintNeighbour(Pen pen, double x, double y) {
        Rgb sky = skyTop(pen.theme());
        pen.dot(x, y, 25, neighbour.faded(0.12));
        pen.dot(x, y, 16, sky.mixed(neighbour, 0.7));
        if (land != Land.MEADOW) {
            pen.fillOval(x - 4, y - 5, 7, 4, Rgb.WHITE.faded(0.35));
            pen.fillOval(x + 5, y + 5, 6, 3, Rgb.WHITE.faded(0.25));
        }
    }

    private double[] ridge(Area area, double horizon, double tallest, int layer) {
        Polyline ridge = new Polyline();
        ridge.add(area.x(), horizon + 1);
        double spacing = land == Land.PEAKS ? 58 : 8;
        for (int i = 0; (i - 1) * spacing < area.width(); i++) {
            double along = Math.min(i * spacing, area.width());
            double rolling = 0.5 + 0.3 * Math.sin(along / 83 + layer * 2.1) + 0.2 * Math.sin(along / 37 * 0.6 + layer);
            ridge.add(area.x() + along, horizon - tallest * (land == Land.PEAKS ? scatter(i + layer * 70) : rolling));
        }
        ridge.add(area.right(), horizon + 1);
        return ridge.points();
    }

    /** A number from 0 to 1 that looks random but is the same in every frame. */
    public static double scatter(long index) {
        return new SplittableRandom(index).nextDouble();
    }
}
