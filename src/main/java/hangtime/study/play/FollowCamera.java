package hangtime.study.play;

import static hangtime.physics.Limits.clamp;

import hangtime.draw.Area;
import hangtime.draw.Camera;
import hangtime.engine.Point;
import hangtime.engine.Settings;
import hangtime.levels.BodySize;
import hangtime.levels.Level;
import hangtime.levels.TileLevel;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.JumperState;

/**
 * Looks ahead of the player, and stays inside the level. It follows the ground that was last stood on, and not the
 * body, so that an ordinary jump leaves it still.
 */
final class FollowCamera {
    // These are shares of the view's width or height.
    private static final double LEAD = 0.14;
    private static final double ABOVE_THE_GROUND = 0.16;
    private static final double HIGHEST_JUMP = 0.42;
    private static final double EDGE = 0.1;

    /** It comes this many times closer if that lets the level fill the screen. */
    private static final double CLOSEST = 1.35;

    private final BodySize body;
    private final double width;
    private final double top;
    private final double bottom;
    private final double heightToShow;
    private Area screen;
    private double zoom = 1;
    private double lead = 1;
    private int heading = 1;
    private double ground;
    private Point centre = new Point(0, 0);

    FollowCamera(Settings settings, Area screen) {
        Level level = settings.get(JumperSpec.LEVEL);
        this.screen = screen;
        body = JumperSpec.size(settings);
        width = level.width();
        top = level.top(settings.get(JumperSpec.CEILING));
        double tile = level instanceof TileLevel tiles ? tiles.solids().cellHeight() : 32;
        // The floor is there to be stood on, so it shows. A map's own pictures reach the edge of the screen.
        bottom = level instanceof TileLevel tiles && tiles.art().isPresent() ? 0 : -tile;
        double girth = Math.max(body.width(), body.height());
        double wanted = Math.max(15 * tile, settings.get(JumperSpec.JUMP_HEIGHT) / HIGHEST_JUMP);
        heightToShow = clamp(wanted, 8 * girth, 26 * girth);
        heading = level.goal().filter(goal -> goal.right() < level.start().x()).isPresent() ? -1 : 1;
        lead = heading;
        fit(screen);
    }

    void fit(Area newScreen) {
        screen = newScreen;
        double usual = Math.min(screen.height(), screen.width() * 0.7) / heightToShow;
        zoom = usual;
        for (double filling : new double[] {screen.width() / width, screen.height() / (top - bottom)}) {
            zoom = filling <= usual * CLOSEST ? Math.max(zoom, filling) : zoom;
        }
        centre = inside(centre);
    }

    /** On whole units, so that the scenery does not shimmer as it slides. */
    Camera camera() {
        return new Camera(
                Math.rint(screen.centreX() - centre.x() * zoom),
                Math.rint(screen.centreY() + centre.height() * zoom),
                zoom);
    }

    /** Keeps up with a body for a frame, and never lets it out of sight. A calm camera does not swing ahead. */
    void follow(Point at, JumperState state, double seconds, boolean calm) {
        heading = state.vx() == 0 ? heading : (int) Math.signum(state.vx());
        lead = calm ? 0 : lead + (heading - lead) * share(seconds, 0.7);
        int down = state.down();
        double rise = (at.height() - ground) * down;
        ground = at.height() - down * (state.onGround() ? 0 : clamp(rise, 0, HIGHEST_JUMP * viewHeight()));
        Point target = target(at, down);
        // A fall below the last ground looks down, to show what it will land on.
        double drop = rise < 0 && !state.onGround() ? clamp(state.vy() * 0.25 / viewHeight(), -0.4, 0.4) : 0;
        double x = centre.x() + (target.x() - centre.x()) * share(seconds, 0.12);
        double height =
                centre.height() + (target.height() - drop * viewHeight() - centre.height()) * share(seconds, 0.22);
        double across = (0.5 - EDGE) * viewWidth();
        double up = (0.5 - EDGE) * viewHeight();
        centre = inside(new Point(
                clamp(x, at.x() - across, at.x() + across),
                clamp(height, at.height() + body.height() - up, at.height() + up)));
    }

    /** Moves a share of the way to where it would rest for a body that stands somewhere else. */
    void moveTo(Point at, double share, boolean calm) {
        ground = at.height();
        lead = calm ? 0 : lead;
        centre = centre.toward(inside(target(at, 1)), share);
    }

    /** How much of a gap is closed in some seconds, whatever the frame rate, if about two thirds go in {@code lag}. */
    static double share(double seconds, double lag) {
        return 1 - Math.exp(-seconds / lag);
    }

    private Point target(Point at, int down) {
        return new Point(at.x() + lead * LEAD * viewWidth(), ground + down * ABOVE_THE_GROUND * viewHeight());
    }

    private Point inside(Point wanted) {
        double across = Math.min(width, viewWidth()) / 2;
        double up = Math.min(top - bottom, viewHeight()) / 2;
        return new Point(clamp(wanted.x(), across, width - across), clamp(wanted.height(), bottom + up, top - up));
    }

    private double viewWidth() {
        return screen.width() / zoom;
    }

    private double viewHeight() {
        return screen.height() / zoom;
    }
}
