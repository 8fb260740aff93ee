package hangtime.study.studio;

import hangtime.engine.Point;
import hangtime.engine.Settings;
import hangtime.game.Brush;
import hangtime.game.Cells;
import hangtime.game.JumpArc;
import hangtime.game.Resizing;
import hangtime.game.TakeOff;
import hangtime.levels.BodySize;
import hangtime.levels.Level;
import hangtime.levels.TileLevel;
import hangtime.physics.TileGrid;
import hangtime.physics.TileGrid.Cell;
import hangtime.sims.jumper.JumperSpec;
import hangtime.study.Presenter;
import hangtime.text.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Paints the level that is showing, and keeps the jump's arc near the brush. */
public final class PaintPresenter extends Presenter {
    private static final int COLUMNS_A_STEP = 4;
    private static final int ROWS_A_STEP = 2;
    /** The arc stays where it is for a pointer within this many px of it, so that it can be painted along. */
    private static final double NEAR_THE_ARC = 56;

    /** What has been painted since the button went down. It is painted afresh on {@code base}, so a box can shrink. */
    private record Drag(Brush brush, TileLevel base, Cell from, boolean box, List<Cell> trail) {}

    private final StudioPresenter studio;
    private Brush brush = Brush.SOLID;
    private boolean fillsBoxes;
    private Cell cursor = new Cell(0, 0);
    private @Nullable Drag drag;
    /** The level as the drag last left it. If it is another now, the drag is over. */
    private @Nullable Level dragged;

    private Optional<TakeOff> takeOff = Optional.empty();
    private List<Object> arcMadeFor = List.of();
    private List<Point> arc = List.of();
    private String problem = "";
    private boolean dugAHole;

    public PaintPresenter(StudioPresenter studio) {
        this.studio = studio;
        studio.watch(
                this::place,
                place -> level().ifPresent(level -> {
                    drag = null;
                    cursor = level.startCell();
                    takeOff = Optional.of(new TakeOff(cursor, 1));
                }));
        studio.onChangeOf(
                () -> List.of(place(), studio.settings(), studio.game().controller(), codesArc(), arcNote()),
                any -> changed());
    }

    /** Something that is different for each level of each game. */
    public Object place() {
        return List.of(
                studio.game().id(), studio.stageIndex(), studio.game().stages().size());
    }

    public Optional<TileLevel> level() {
        return studio.level() instanceof TileLevel tiles ? Optional.of(tiles) : Optional.empty();
    }

    public Settings settings() {
        return studio.settings();
    }

    public BodySize body() {
        return JumperSpec.size(studio.game().design());
    }

    public Brush brush() {
        return brush;
    }

    public void choose(Brush chosen) {
        brush = chosen;
        changed();
    }

    public boolean fillsBoxes() {
        return fillsBoxes;
    }

    public void setFillsBoxes(boolean boxes) {
        fillsBoxes = boxes;
        changed();
    }

    public Cell cursor() {
        return level().map(level -> Cells.within(level.solids(), cursor)).orElse(cursor);
    }

    public boolean isDragging() {
        return drag != null;
    }

    /** Why the latest stroke or resizing did nothing, or empty. */
    public String problem() {
        return problem;
    }

    /** Whether the latest stroke erased some of the bottom row's ground. Most games would make that a pit. */
    public boolean dugAHole() {
        return dugAHole;
    }

    /** Begins a stroke at the cursor. With {@code box} it fills a rectangle, whether or not strokes usually do. */
    public void press(boolean erasing, boolean box) {
        level().ifPresent(level -> {
            // The view has to hear of a problem again even if it is the same one.
            problem = "";
            dugAHole = false;
            changed();
            Brush used = erasing ? Brush.ERASE : brush;
            Drag begun = new Drag(
                    used, level, cursor(), (box || fillsBoxes) && !used.isMarker(), new ArrayList<>(List.of(cursor())));
            drag = begun;
            paint(begun, begun.trail());
            if (!used.mayPaint(level, cursor(), body())) {
                problem = "The start and the goal need this place. Move them first, with their own brushes.";
            }
            changed();
        });
    }

    /** Moves the cursor, and paints on the way if a stroke is under way. */
    public void moveTo(Cell wanted) {
        level().ifPresent(level -> {
            Cell from = cursor();
            cursor = Cells.within(level.solids(), wanted);
            if (cursor.equals(from)) {
                return;
            }
            Drag going = level.equals(dragged) ? drag : null;
            drag = going;
            if (going == null) {
                aim(level);
            } else {
                going.trail().addAll(Cells.line(from, cursor));
                paint(going, going.box() ? Cells.box(going.from(), cursor) : going.trail());
            }
            changed();
        });
    }

    public void release() {
        if (drag != null) {
            TileLevel before = drag.base();
            dugAHole = drag.brush() == Brush.ERASE
                    && level().filter(now -> bottomGround(now) < bottomGround(before))
                            .isPresent();
            drag = null;
            studio.endGesture();
            level().ifPresent(this::aim);
            changed();
        }
    }

    /** Makes the level a step wider or taller for 1, and narrower or lower for -1. */
    public void resize(int wider, int taller) {
        level().ifPresent(level ->
                edit(() -> Resizing.resized(level, wider * COLUMNS_A_STEP, taller * ROWS_A_STEP, body())));
        changed();
    }

    /** Where the feet go from the present take-off. It is empty if there is none. */
    public List<Point> arc() {
        boolean code = needsTheCodesArc();
        List<Object> causes = List.of(settings(), takeOff, code, codesArc());
        if (!causes.equals(arcMadeFor)) {
            arcMadeFor = causes;
            arc = level().flatMap(level -> takeOff.filter(from -> from.isIn(level, body()))
                            .map(from -> code
                                    ? underCode(from, level)
                                    : from.flight(level, studio.game().design())))
                    .orElse(List.of());
        }
        return arc;
    }

    /** What the arc shows, or why there is none. */
    public String arcNote() {
        return needsTheCodesArc() ? studio.code().arcNote(isOnASpring()) : "The dashed arc is your jump.";
    }

    /** Code that is just as the sliders wrote it has their arc, and need not be run. */
    private boolean needsTheCodesArc() {
        return studio.game().isCoded() && !studio.code().isTheSliders();
    }

    private Optional<JumpArc> codesArc() {
        if (!needsTheCodesArc()) {
            return Optional.empty();
        }
        return isOnASpring() ? studio.code().springArc() : studio.arc();
    }

    private boolean isOnASpring() {
        return level().flatMap(level -> takeOff.filter(from -> from.isSpring(level)))
                .isPresent();
    }

    private List<Point> underCode(TakeOff from, TileLevel level) {
        return codesArc().map(known -> from.along(known, level, body())).orElse(List.of());
    }

    private static long bottomGround(TileLevel level) {
        TileGrid solids = level.solids();
        return IntStream.range(0, solids.columns())
                .filter(column -> solids.isFilled(column, solids.rows() - 1))
                .count();
    }

    private void aim(TileLevel level) {
        Point foot = level.footOf(cursor);
        double height = foot.height() + level.solids().cellHeight() / 2;
        boolean following = arc().stream()
                .anyMatch(point -> Math.hypot(point.x() - foot.x(), point.height() - height) < NEAR_THE_ARC);
        Optional<TakeOff> nearest = TakeOff.nearest(level, cursor, body());
        // Pointing at a spring asks for its arc, and going behind a take-off asks for another.
        boolean asked =
                nearest.filter(from -> from.isSpring(level) && from.cell().equals(cursor))
                                .isPresent()
                        || takeOff.filter(from -> (cursor.column() - from.cell().column()) * from.direction() < 0)
                                .isPresent();
        if (nearest.isPresent() && (asked || !following)) {
            takeOff = nearest;
        }
    }

    private void paint(Drag stroke, List<Cell> cells) {
        edit(() -> stroke.brush().paint(stroke.base(), cells, body()));
        dragged = studio.level();
    }

    private void edit(Supplier<TileLevel> painted) {
        problem = "";
        try {
            studio.change(
                    studio.game().withStage(studio.stageIndex(), studio.stage().withLevel(painted.get())));
        } catch (BadInputException refused) {
            problem = refused.reason();
        }
    }
}
