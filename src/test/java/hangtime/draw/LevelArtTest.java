package hangtime.draw;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import hangtime.draw.RecordingPen.Mark;
import hangtime.engine.Settings;
import hangtime.levels.LevelText;
import hangtime.levels.Piece;
import hangtime.levels.Tally;
import hangtime.levels.TileArt;
import hangtime.levels.TileLevel;
import hangtime.physics.Box;
import hangtime.physics.TileGrid;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.LevelPainter;
import hangtime.sims.jumper.PieceArt;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LevelArtTest {
    private static final Area VIEW = new Area(0, 0, 800, 400);
    private static final Area CELL = new Area(0, 0, 32, 32);

    private final RecordingPen pen = new RecordingPen(VIEW);

    @ParameterizedTest
    @EnumSource(names = {"SPIKES", "COIN", "SPRING"})
    void whatLooksSolidInAPieceIsItsHitbox(Piece piece) {
        Area solid = pen.record(on -> PieceArt.paint(on, piece, CELL, false)).stream()
                .filter(mark -> mark.colour().opacity() == 1)
                .map(Mark::bounds)
                .reduce(Area::joined)
                .orElseThrow();
        Box hitbox = piece.hitbox(new Box(0, 0, 32, 32));
        assertEquals(hitbox.left(), solid.x(), 1);
        assertEquals(hitbox.top(), solid.y(), 1);
        assertEquals(hitbox.right(), solid.right(), 1);
        assertEquals(hitbox.bottom(), solid.bottom(), 1);
    }

    @Test
    void aLitCheckpointAndAReachedFlagDifferByMoreThanColour() {
        assertNotEquals(
                shapes(pen.record(on -> PieceArt.paint(on, Piece.CHECKPOINT, CELL, false))),
                shapes(pen.record(on -> PieceArt.paint(on, Piece.CHECKPOINT, CELL, true))));
        assertNotEquals(
                shapes(pen.record(on -> PieceArt.paintGoal(on, CELL, false))),
                shapes(pen.record(on -> PieceArt.paintGoal(on, CELL, true))));
    }

    @ParameterizedTest
    @CsvSource({"32, 48", "16, 16", "12, 90", "64, 20"})
    void theMascotFillsABodyOfAnySize(double width, double height) {
        Area body =
                pen
                        .record(on -> new Mascot(1, 1, 1, 0, Mascot.Face.CALM).paint(on, 100, 200, 1, width, height))
                        .stream()
                        .filter(mark -> mark.kind() != RecordingPen.Kind.LINE)
                        .map(Mark::bounds)
                        .reduce(Area::joined)
                        .orElseThrow();
        assertEquals(width, body.width(), 1e-9);
        assertEquals(height, body.height(), 1e-9);
        assertEquals(200, body.bottom(), 1e-9);
    }

    @Test
    void fromAfarARowOfPiecesIsOneMarkAndFromFurtherTheyCostAFrameNothing() {
        TileLevel level = (TileLevel) LevelText.read(("o".repeat(2000) + "|").repeat(50) + ".|.S");
        Tally start = Tally.atTheStartOf(level);
        assertEquals(50, pieces(level, start, 5.0 / 32).size());
        assertEquals(0, pieces(level, start, 0.4 / 32).size());
    }

    @Test
    void aMapsOwnCoinIsDrawnInPlaceOfOursUntilItIsCollected() {
        List<TileGrid.Cell> drawn = new ArrayList<>();
        TileLevel plain = (TileLevel) LevelText.read(".|.S.oo^");
        TileLevel level = new TileLevel(
                plain.solids(),
                plain.platforms(),
                plain.startCell(),
                plain.goalCell(),
                plain.pieces(),
                Optional.of(new OwnPieces(drawn)));
        Tally oneTaken = new Tally(Set.of(new TileGrid.Cell(3, 1)), 0, Optional.empty(), level.start(), false);
        assertTrue(pieces(level, oneTaken, 1).isEmpty());
        assertEquals(List.of(new TileGrid.Cell(4, 1)), drawn);
    }

    private List<Mark> pieces(TileLevel level, Tally tally, double zoom) {
        Settings settings = Settings.DEFAULTS.with(JumperSpec.LEVEL, level);
        return pen.record(on -> new LevelPainter(on, new Camera(0, 400, zoom), VIEW, settings).paintPieces(tally));
    }

    private static List<Area> shapes(List<Mark> marks) {
        return marks.stream().map(Mark::bounds).toList();
    }

    /** A map with a picture for every piece, which notes the coins that it is asked for. */
    private record OwnPieces(List<TileGrid.Cell> asked) implements TileArt {
        @Override
        public List<Sprite> spritesIn(Box region) {
            return List.of();
        }

        @Override
        public boolean showsSolid(TileGrid.Cell cell) {
            return true;
        }

        @Override
        public boolean showsPlatform(TileGrid.Cell cell) {
            return true;
        }

        @Override
        public boolean showsPiece(Piece piece, TileGrid.Cell cell) {
            return true;
        }

        @Override
        public List<Sprite> spritesOfCoin(TileGrid.Cell cell) {
            asked.add(cell);
            return List.of();
        }
    }
}
