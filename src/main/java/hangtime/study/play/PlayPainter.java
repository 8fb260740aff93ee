package hangtime.study.play;

import hangtime.draw.Area;
import hangtime.draw.Camera;
import hangtime.draw.Mascot;
import hangtime.draw.Pen;
import hangtime.draw.Rgb;
import hangtime.draw.Theme;
import hangtime.engine.Point;
import hangtime.levels.TileLevel;
import hangtime.physics.Box;
import hangtime.sims.jumper.LevelPainter;
import hangtime.sims.jumper.Poses;
import hangtime.sims.jumper.controller.JumperState;

/**
 * Draws a game's world, from the back to the front.
 *
 * @param calm whether to leave out whatever moves only for show
 */
record PlayPainter(Pen pen, Attempt attempt, boolean calm) {
    void paint() {
        Camera camera = attempt.camera().camera();
        Effects effects = attempt.effects();
        LevelPainter level = new LevelPainter(pen, camera, pen.area(), attempt.settings());
        double climbed = Math.max(0, camera.originY() - pen.area().bottom());
        double across = calm ? 0 : -camera.originX();
        double roof = attempt.roof().isPresent() ? camera.y(attempt.roof().getAsDouble()) : Double.POSITIVE_INFINITY;
        if (pen.theme() == Theme.HIGH_CONTRAST) {
            pen.fill(pen.area(), 0, Rgb.BLACK);
        } else {
            if (roof > pen.area().y()) {
                Backdrop backdrop = new Backdrop(pen, level.scenery(), across, calm ? 0 : climbed);
                backdrop.paintSky();
                backdrop.paintLand();
            }
            new Cave(pen, roof, across).paint();
        }
        level.paintInTheGround();
        attempt.level().goal().ifPresent(goal -> paintGlow(camera.onSurface(goal)));
        level.paintPieces(
                attempt.state().tally(),
                calm ? 0 : effects.now(),
                spring -> attempt.level() instanceof TileLevel tiles
                        && effects.hasJustFired(tiles.solids().boxOf(spring)));
        attempt.ghost()
                .ifPresent(ghost -> ghost.paint(pen, camera, attempt.state().size()));
        if (!calm) {
            effects.bursts().forEach(burst -> burst.paint(pen, camera, effects.now()));
        }
        paintPlayer(camera);
    }

    /** Rays behind the flag, which is only one tile high, so that it can be seen from across the screen. */
    private void paintGlow(Area flag) {
        double reach = flag.height() * (attempt.phase() == Attempt.Phase.FINISHED ? 2.6 : 1.5);
        if (!Area.around(flag.centreX(), flag.bottom(), reach).overlaps(pen.area())) {
            return;
        }
        double x = flag.centreX();
        double y = flag.bottom();
        double sway = calm ? 0 : 0.07 * Math.sin(attempt.effects().now() * 1.7);
        Rgb light = Rgb.of(0xFFF08A).faded(pen.theme().isDark() ? 0.25 : 0.7);
        for (int ray = -2; ray <= 2; ray++) {
            double from = ray * 0.52 + sway - 0.15;
            double to = from + 0.3;
            pen.fillPolygon(
                    light,
                    x,
                    y,
                    x + reach * Math.sin(from),
                    y - reach * Math.cos(from),
                    x + reach * Math.sin(to),
                    y - reach * Math.cos(to));
        }
    }

    private void paintPlayer(Camera camera) {
        JumperState state = attempt.state();
        double seconds = attempt.secondsInPhase();
        switch (attempt.phase()) {
            case HURT -> {
                JumperState last = attempt.before();
                double squash = calm ? 1 : 1 - 0.25 * Math.sin(Math.PI * seconds / Attempt.HURT_SECONDS);
                Mascot hurt = new Mascot(last.facing(), last.down(), squash, 0, Mascot.Face.HURT);
                Poses.paint(pen, camera, hurt, state.size(), Point.of(last));
            }
            case FINISHED -> paintCheer(camera, calm ? 0 : seconds);
            case STARTING, READY, RETURNING -> {
                double breath = calm ? 1 : 1 + 0.025 * Math.sin(seconds * 4);
                Mascot waiting = new Mascot(state.facing(), state.down(), breath, 0, Mascot.Face.CALM);
                Poses.paint(pen, camera, waiting, state.size(), attempt.position());
            }
            case RUNNING, STOPPED -> Poses.paint(pen, camera, Poses.of(state, calm), state.size(), attempt.position());
        }
    }

    /** The game has stopped, perhaps in mid-air, so the body settles at the flag's foot and hops for joy. */
    private void paintCheer(Camera camera, double seconds) {
        JumperState state = attempt.state();
        Box flag = attempt.level().goal().orElse(state.box());
        Point from = Point.of(state);
        Point at = state.onGround()
                ? from
                : from.toward(
                        new Point((flag.left() + flag.right()) / 2, -flag.bottom()), FollowCamera.share(seconds, 0.1));
        double hop = Math.abs(Math.sin(seconds * 6));
        Mascot cheer = new Mascot(state.facing(), state.down(), calm ? 1 : 0.9 + 0.18 * hop, 0, Mascot.Face.JOYFUL);
        double lift = hop * state.size().height() * 0.4 * state.down();
        Poses.paint(pen, camera, cheer, state.size(), new Point(at.x(), at.height() + lift));
    }
}
