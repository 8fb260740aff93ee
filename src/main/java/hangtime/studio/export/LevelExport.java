package hangtime.studio.export;

import static java.util.stream.Collectors.joining;

import hangtime.game.Game;
import hangtime.game.Stage;
import hangtime.levels.Piece;
import hangtime.levels.Room;
import hangtime.levels.TileLevel;
import hangtime.physics.Box;
import hangtime.physics.TileGrid;
import hangtime.sims.jumper.JumperSpec;
import hangtime.study.play.Cave;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** One of a game's levels as an exported game has it: a text file, a line of code, and a picture if it is a map. */
record LevelExport(Game game, int index) {
    /** A room's walls and its ledge are all a whole number of these. */
    private static final double ROOM_TILE = 25;

    /** Older graphics cards take no wider picture, in px. */
    private static final double LONGEST_SIDE = 8192;

    private static final double MOST_PIXELS = 16_000_000;

    Stage stage() {
        return game.stages().get(index);
    }

    String file() {
        return stem() + ".txt";
    }

    /** Hangtime's symbols. What finds its cell taken goes into a further grid, under a line with a +. */
    String text() {
        TileLevel level = tiles();
        int columns = level.solids().columns();
        List<char[]> grids = new ArrayList<>();
        level.solids().filled().stream().forEach(cell -> place('#', cell, grids, level));
        level.platforms().filled().stream().forEach(cell -> place('=', cell, grids, level));
        level.pieces()
                .forEach((piece, cells) -> cells.stream().forEach(cell -> place(piece.symbol(), cell, grids, level)));
        place('S', level.startCell().row() * columns + level.startCell().column(), grids, level);
        level.goalCell().ifPresent(goal -> place('G', goal.row() * columns + goal.column(), grids, level));
        return grids.stream().map(grid -> rowsOf(grid, columns)).collect(joining("+\n"));
    }

    Map<String, Object> blanks(Literals literals) {
        Map<String, Object> blanks = new HashMap<>();
        blanks.put("name", literals.name(stage().name()));
        blanks.put("stem", stem());
        blanks.put("file", file());
        blanks.put("tile-width", literals.of(tiles().solids().cellWidth()));
        blanks.put("tile-height", literals.of(tiles().solids().cellHeight()));
        blanks.put("room", stage().level() instanceof Room);
        blanks.put("ceiling", literals.of(game.design().get(JumperSpec.CEILING)));
        blanks.put("start-x", literals.of(stage().level().start().x()));
        OptionalDouble roof = Cave.roofOf(stage().level());
        blanks.put("cave", roof.isPresent());
        blanks.put("roof", literals.of(roof.orElse(0)));
        blanks.put("picture", hasPicture());
        blanks.put("shows", hasPicture() ? symbolsInPicture() : "");
        return blanks;
    }

    boolean hasPicture() {
        return tiles().art().isPresent() && !losesItsArt();
    }

    boolean losesItsArt() {
        double width = tiles().width();
        double height = tiles().top(0);
        return tiles().art().isPresent() && (Math.max(width, height) > LONGEST_SIDE || width * height > MOST_PIXELS);
    }

    /** The files of a map's own art, if it has any. */
    Map<String, byte[]> art() {
        if (!hasPicture()) {
            return Map.of();
        }
        Map<String, byte[]> files = MapCoins.files(tiles(), stem());
        files.put("pictures/" + stem() + ".png", new Pictures(game.design()).map(tiles()));
        return files;
    }

    private String stem() {
        return index == 0 ? "level" : "level" + (index + 1);
    }

    /** A coin has to vanish, so it is never part of the picture. */
    private String symbolsInPicture() {
        TileLevel level = tiles();
        return Stream.of(Piece.SPIKES, Piece.SPRING, Piece.CHECKPOINT)
                .filter(piece -> level.count(piece) > 0)
                .filter(piece -> level.gridOf(piece)
                        .filledCells()
                        .allMatch(cell -> level.art().orElseThrow().showsPiece(piece, cell)))
                .map(piece -> String.valueOf(piece.symbol()))
                .collect(joining("", "#=", level.art().orElseThrow().showsGoal() ? "G" : ""));
    }

    private TileLevel tiles() {
        return stage().level() instanceof TileLevel tiles ? tiles : tilesOf((Room) stage().level());
    }

    /** Only as many rows as the start needs. The ceiling is written apart, since it may be at any height. */
    private static TileLevel tilesOf(Room room) {
        int columns = (int) (room.width() / ROOM_TILE);
        int rows = (int) (room.start().height() / ROOM_TILE) + 1;
        TileGrid empty = new TileGrid(columns, rows, ROOM_TILE, ROOM_TILE, ROOM_TILE, new BitSet());
        BitSet solids = new BitSet();
        for (int cell = 0; cell < columns * rows; cell++) {
            Box box = empty.boxOf(new TileGrid.Cell(cell % columns, cell / columns));
            solids.set(cell, room.solids().overlapping(box) != null);
        }
        TileGrid.Cell start = new TileGrid.Cell((int) (room.start().x() / ROOM_TILE), 0);
        return new TileLevel(empty.filling(solids), empty, start, Optional.empty());
    }

    private static void place(char symbol, int cell, List<char[]> grids, TileLevel level) {
        for (char[] grid : grids) {
            if (grid[cell] == '.') {
                grid[cell] = symbol;
                return;
            }
        }
        char[] further = new char[level.solids().columns() * level.solids().rows()];
        Arrays.fill(further, '.');
        further[cell] = symbol;
        grids.add(further);
    }

    private static String rowsOf(char[] grid, int columns) {
        StringBuilder rows = new StringBuilder();
        for (int start = 0; start < grid.length; start += columns) {
            rows.append(grid, start, columns).append('\n');
        }
        return rows.toString();
    }
}
