package hangtime.study.play;

import hangtime.engine.Point;
import hangtime.levels.BodySize;
import hangtime.levels.Level;
import hangtime.levels.TileLevel;
import hangtime.physics.Box;
import hangtime.physics.TileGrid;
import hangtime.sims.jumper.controller.JumpEvent;
import hangtime.sims.jumper.controller.JumperState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Turns what happens in each step into things to look at. */
final class Effects {
    private static final double SPRING_SECONDS = 0.22;
    private static final int STEPS_BETWEEN_SCRAPES = 7;

    private final Level level;
    private final List<Burst> bursts = new ArrayList<>();
    private double now;
    private double sprungAt = Double.NEGATIVE_INFINITY;
    private Box sprungFrom = new Box(0, 0, 0, 0);

    Effects(Level level) {
        this.level = level;
    }

    /** The seconds that have passed on the screen, whether or not the game took steps in them. */
    double now() {
        return now;
    }

    List<Burst> bursts() {
        return Collections.unmodifiableList(bursts);
    }

    boolean hasJustFired(Box spring) {
        return now - sprungAt < SPRING_SECONDS && sprungFrom.overlaps(spring);
    }

    void pass(double seconds) {
        now += seconds;
        bursts.removeIf(burst -> burst.isOverAt(now));
    }

    void notice(JumperState before, JumperState after, long step) {
        for (JumpEvent event : after.events()) {
            switch (event) {
                case JUMP, COYOTE_JUMP, BUFFERED_JUMP -> add(Burst.Kind.DUST, feet(before, 0), after, 0.75);
                case AIR_JUMP -> add(Burst.Kind.RING, feet(before, 0), after, 1);
                case WALL_JUMP -> add(Burst.Kind.DUST, feet(before, -after.facing()), after, 0.6);
                case LANDED -> {
                    if (!after.restarted()) {
                        add(Burst.Kind.DUST, feet(after, 0), after, 0.5 + Math.min(0.8, Math.abs(before.vy()) / 1200));
                    }
                }
                case WALL_SLIDE -> {
                    if (step % STEPS_BETWEEN_SCRAPES == 0) {
                        add(Burst.Kind.SCRAPE, feet(after, after.facing()), after, 1);
                    }
                }
                case SPRUNG -> {
                    sprungAt = now;
                    sprungFrom = before.box().joined(after.box());
                    add(Burst.Kind.RING, feet(after, 0), after, 1.2);
                }
                case COIN ->
                    after.tally().coins().stream()
                            .filter(coin -> !before.tally().coins().contains(coin))
                            .forEach(coin -> sparkle(coin, after, 1));
                case CHECKPOINT -> after.tally().checkpoint().ifPresent(cell -> sparkle(cell, after, 1.6));
                case DIED -> add(Burst.Kind.SHATTER, middle(before.box()), after, 1);
                case FINISHED -> add(Burst.Kind.CONFETTI, middle(level.goal().orElse(after.box())), after, 1);
                default -> {}
            }
        }
    }

    private void sparkle(TileGrid.Cell cell, JumperState state, double strength) {
        if (level instanceof TileLevel tiles) {
            add(Burst.Kind.SPARKLE, middle(tiles.solids().boxOf(cell)), state, strength);
        }
    }

    private void add(Burst.Kind kind, Point at, JumperState state, double strength) {
        double girth = Math.max(state.size().width(), state.size().height());
        bursts.add(new Burst(kind, at, now, strength * girth / BodySize.USUAL.height()));
    }

    /** @param side -1 for their left end, 0 for their middle, and 1 for their right */
    private static Point feet(JumperState state, int side) {
        return new Point(
                state.x() + side * state.size().width() / 2,
                state.height() + (state.down() < 0 ? state.size().height() : 0));
    }

    private static Point middle(Box box) {
        return new Point((box.left() + box.right()) / 2, -(box.top() + box.bottom()) / 2);
    }
}
