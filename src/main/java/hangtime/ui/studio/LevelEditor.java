package hangtime.ui.studio;

import static hangtime.physics.Limits.clamp;

import hangtime.draw.Area;
import hangtime.draw.Camera;
import hangtime.draw.Pen;
import hangtime.draw.Role;
import hangtime.draw.Stroke;
import hangtime.game.Brush;
import hangtime.levels.TileLevel;
import hangtime.physics.Box;
import hangtime.physics.TileGrid;
import hangtime.sims.jumper.JumperSpec;
import hangtime.study.studio.StudioPresenter;
import hangtime.text.BadInputException;
import hangtime.text.Names;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.ScreenContext;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Paints the studio's level, by mouse or keyboard, through a window that scrolls. */
final class LevelEditor extends VBox {
    private static final double SMALLEST_CELL = 14;
    private static final double LARGEST_CELL = 32;
    private static final int COLUMNS_A_PRESS = 5;
    private static final Map<KeyCode, KeyCode> WASD =
            Map.of(KeyCode.W, KeyCode.UP, KeyCode.A, KeyCode.LEFT, KeyCode.S, KeyCode.DOWN, KeyCode.D, KeyCode.RIGHT);

    private final StudioPresenter studio;
    private final Notice notice;
    private final Board board;
    private final ScrollBar across = new ScrollBar();
    private final ScrollBar down = new ScrollBar();
    private final ToggleGroup brushes = new ToggleGroup();
    private TileGrid.Cell cursor = new TileGrid.Cell(0, 0);

    LevelEditor(
            StudioPresenter studio,
            Searcher searcher,
            ScreenContext context,
            Notice notice,
            Node mode,
            Lifetime lifetime) {
        this.studio = studio;
        this.notice = notice;
        board = new Board(searcher, context, lifetime);
        FlowPane tools = Styles.classed(Widgets.row(mode), "sim-bar");
        for (Brush brush : Brush.values()) {
            ToggleButton button = Widgets.toggle(Names.asWords(Names.of(brush)));
            button.setGraphic(Widgets.plain(String.valueOf(brushes.getToggles().size() + 1), "key"));
            button.setToggleGroup(brushes);
            button.setUserData(brush);
            button.setOnAction(event -> button.setSelected(true));
            tools.getChildren().add(button);
        }
        brushes.selectToggle(brushes.getToggles().get(0));
        tools.getChildren()
                .addAll(
                        resizing("Wider", COLUMNS_A_PRESS, 0),
                        resizing("Narrower", -COLUMNS_A_PRESS, 0),
                        resizing("Taller", 0, 2),
                        resizing("Lower", 0, -2));
        down.setOrientation(Orientation.VERTICAL);
        Stream.of(across, down).forEach(bar -> {
            bar.setMax(1);
            bar.setUnitIncrement(0.03);
            bar.setBlockIncrement(0.2);
            bar.valueProperty().subscribe(board::redraw);
        });
        down.setValue(1);
        Label help = Widgets.label(
                "Drag to paint, and with the right button to erase. Or move with the arrows or WASD, and paint with Space. Ctrl+Z undoes.",
                "aside",
                "editor-help");
        getStyleClass().addAll("studio-card", "level-editor");
        setMinWidth(0);
        getChildren().addAll(tools, new HBox(Widgets.growing(board), down), across, help);
    }

    void focus() {
        board.requestFocus();
    }

    private Button resizing(String name, int columns, int rows) {
        return Widgets.button(name, () -> edit(level -> Brush.resized(level, columns, rows)), "small", "quiet");
    }

    private void edit(UnaryOperator<TileLevel> change) {
        try {
            board.level()
                    .ifPresent(level -> studio.change(studio.settings().with(JumperSpec.LEVEL, change.apply(level))));
            notice.say("");
        } catch (BadInputException refused) {
            notice.complain(refused.reason());
        }
        board.redraw();
    }

    /** Paints every cell on the way from the cursor, since a quick drag skips some. */
    private void strokeTo(TileGrid.Cell to, Brush brush) {
        TileGrid.Cell from = cursor;
        int length = Math.max(1, Math.max(Math.abs(to.column() - from.column()), Math.abs(to.row() - from.row())));
        cursor = to;
        edit(level -> {
            TileLevel painted = level;
            for (int i = brush == Brush.START || brush == Brush.GOAL ? length : 1; i <= length; i++) {
                int column = from.column() + Math.round((to.column() - from.column()) * i / (float) length);
                int row = from.row() + Math.round((to.row() - from.row()) * i / (float) length);
                if (column >= 0
                        && column < level.solids().columns()
                        && row >= 0
                        && row < level.solids().rows()) {
                    painted = brush.paint(painted, new TileGrid.Cell(column, row));
                }
            }
            return painted;
        });
    }

    private Brush brush() {
        return (Brush) brushes.getSelectedToggle().getUserData();
    }

    /** The map, large enough to paint on, with a grid and a cursor. */
    private final class Board extends LevelMap {
        Board(Searcher searcher, ScreenContext context, Lifetime lifetime) {
            super(studio, searcher, context.look(), lifetime);
            setFocusTraversable(true);
            setAccessibleText(
                    "The level. The arrows or W, A, S and D move a cursor, Space paints, and 1 to 5 choose the brush.");
            addEventHandler(MouseEvent.MOUSE_PRESSED, event -> {
                requestFocus();
                cellUnder(event).ifPresent(cell -> cursor = cell);
                paint(event);
            });
            addEventHandler(MouseEvent.MOUSE_DRAGGED, this::paint);
            addEventHandler(KeyEvent.KEY_PRESSED, this::pressed);
            focusedProperty().subscribe(this::redraw);
        }

        private void paint(MouseEvent event) {
            event.consume();
            cellUnder(event).ifPresent(cell -> strokeTo(cell, event.isSecondaryButtonDown() ? Brush.ERASE : brush()));
        }

        private void pressed(KeyEvent event) {
            KeyCode key = WASD.getOrDefault(event.getCode(), event.getCode());
            int digit = Widgets.digitOf(key);
            if (event.isShortcutDown() || event.isAltDown()) {
                return;
            } else if (key.isArrowKey()) {
                level().ifPresent(level -> moveCursor(
                        level.solids(),
                        key == KeyCode.LEFT ? -1 : key == KeyCode.RIGHT ? 1 : 0,
                        key == KeyCode.UP ? -1 : key == KeyCode.DOWN ? 1 : 0));
            } else if (key == KeyCode.SPACE) {
                strokeTo(cursor, brush());
            } else if (digit >= 1 && digit <= brushes.getToggles().size()) {
                brushes.selectToggle(brushes.getToggles().get(digit - 1));
            } else {
                return;
            }
            event.consume();
        }

        private void moveCursor(TileGrid grid, int right, int lower) {
            cursor = new TileGrid.Cell(
                    clamp(cursor.column() + right, 0, grid.columns() - 1),
                    clamp(cursor.row() + lower, 0, grid.rows() - 1));
            // A scroll bar as far along as the cursor is always has the cursor in view.
            across.setValue(cursor.column() / (grid.columns() - 1.0 + 1e-9));
            down.setValue(cursor.row() / (grid.rows() - 1.0 + 1e-9));
            redraw();
        }

        @Override
        Camera aim(TileLevel level, Area area) {
            double cell = level.solids().cellWidth();
            double zoom = clamp(super.aim(level, area).zoom(), SMALLEST_CELL / cell, LARGEST_CELL / cell);
            double wider = level.width() * zoom + 4 - area.width();
            double taller = level.top(0) * zoom + 4 - area.height();
            fit(across, wider, area.width());
            fit(down, taller, area.height());
            return new Camera(
                    2 - wider * (wider > 0 ? across.getValue() : 0.5),
                    area.bottom() - 2 + taller * (taller > 0 ? 1 - down.getValue() : 0.5),
                    zoom);
        }

        private void fit(ScrollBar bar, double hidden, double shown) {
            bar.setVisible(hidden > 1);
            bar.setVisibleAmount(shown / (shown + Math.max(1, hidden)));
        }

        @Override
        protected void paintStill(Pen pen) {
            super.paintStill(pen);
            level().ifPresent(level -> {
                TileGrid grid = level.solids();
                Area whole = camera().onSurface(new Box(0, -level.top(0), level.width(), 0));
                Stroke faint = Stroke.solid(pen.colour(Role.INK).faded(0.1), 1);
                double right = Math.min(whole.right(), pen.area().right());
                double bottom = Math.min(whole.bottom(), pen.area().bottom());
                double width = grid.cellWidth() * camera().zoom();
                double height = grid.cellHeight() * camera().zoom();
                for (double x = whole.x() < 0 ? whole.x() % width : whole.x(); x < right; x += width) {
                    pen.line(faint, x, Math.max(0, whole.y()), x, bottom);
                }
                for (double y = whole.y() < 0 ? whole.y() % height : whole.y(); y < bottom; y += height) {
                    pen.line(faint, Math.max(0, whole.x()), y, right, y);
                }
            });
        }

        @Override
        protected void paintMoving(Pen pen) {
            level().filter(level -> isFocused())
                    .ifPresent(level -> pen.outline(
                            camera().onSurface(level.solids().boxOf(cursor)),
                            Stroke.solid(pen.colour(Role.ACCENT), 2.5)));
        }

        @Override
        protected double computePrefHeight(double width) {
            return Math.floor(
                    getScene() == null ? 300 : Math.max(200, getScene().getHeight() * 0.53));
        }
    }
}
