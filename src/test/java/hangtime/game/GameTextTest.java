package hangtime.game;

import static hangtime.game.SampleGames.ZOES;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hangtime.engine.Assignment;
import hangtime.fuzz.Fuzzer;
import hangtime.levels.LevelText;
import hangtime.levels.Piece;
import hangtime.levels.Room;
import hangtime.levels.TileLevel;
import hangtime.physics.TileGrid;
import hangtime.sims.jumper.JumperSpec;
import hangtime.text.BadInputException;
import hangtime.text.Resources;
import java.io.IOException;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameTextTest {
    private static final String FORMAT_ONE = Resources.text(GameTextTest.class, "/game-1.properties");

    @Test
    void formatOneOpensWhole() {
        assertThat(GameText.read("g1", FORMAT_ONE)).isEqualTo(ZOES);
    }

    @Property(seed = "3", tries = 100)
    void anyGameReadsBackTheSame(@ForAll String name, @ForAll String code, @ForAll long seed) {
        Random random = new Random(seed);
        MapSource map = new MapSource(name, Map.of(code + ".tiles", name), 1 + random.nextInt(4));
        Game game = ZOES.withName(name)
                .withCode(" #!\\u" + code + "\r\n\\")
                .withDesign(JumperSpec.SPEC.apply(
                        ZOES.design(), List.of(Assignment.of(JumperSpec.JUMP_HEIGHT, 20 + 200 * random.nextDouble()))))
                .withStages(List.of(
                        Stage.of(code, level(4 + random.nextInt(90), 6 + random.nextInt(40), random)),
                        new Stage(name, Room.FLAT, Optional.of(map))));
        String text = GameText.write(game);
        assertThat(GameText.read("g1", text)).isEqualTo(game);
        assertThat(GameText.read("g1", GameText.withoutMapFiles(text))).isEqualTo(SampleGames.withoutMaps(game));
    }

    /** Anything may be in any cell, below three clear rows for the start. */
    private static TileLevel level(int columns, int rows, Random random) {
        Map<Piece, BitSet> pieces = new EnumMap<>(Piece.class);
        for (Piece piece : Piece.values()) {
            pieces.put(piece, scattered(columns, rows, random));
        }
        return new TileLevel(
                        new TileGrid(columns, rows, 32, 32, 32, scattered(columns, rows, random)),
                        new TileGrid(columns, rows, 32, 32, 4, scattered(columns, rows, random)),
                        new TileGrid.Cell(1, 2),
                        Optional.empty())
                .withPieces(pieces);
    }

    private static BitSet scattered(int columns, int rows, Random random) {
        BitSet cells = new BitSet();
        random.ints(random.nextInt(9), 3 * columns, columns * rows).forEach(cells::set);
        return cells;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
            format=1       ¦ format=2       ¦ newer Hangtime
            format=1       ¦ format=        ¦ damaged
            level.1.tiles  ¦ level.2.tiles  ¦ damaged
            run-speed=275  ¦ run-speed=fast ¦ run-speed
            ....|.S.G      ¦ .#..|.S.G      ¦ inside a wall
            ça             ¦ \\u12          ¦ damaged
            """)
    void aGameThatCannotBePlayedIsRefusedWithTheReason(String sound, String spoilt, String reason) {
        assertThatThrownBy(() -> GameText.read("g1", FORMAT_ONE.replace(sound, spoilt)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(reason);
    }

    @ParameterizedTest
    @CsvSource({"level.1.map, level.1.\\u006dap", "level.1.map=, 'level.1.map : '", "format=1, format=9", "ça, \\u12"})
    void noSpellingOrDamageLetsAPathThrough(String usual, String other) {
        assertThat(GameText.withoutMapFiles(FORMAT_ONE.replace(usual, other)))
                .doesNotContain("cave.tmx")
                .contains("The cave");
    }

    @Test
    void aGameTooLargeToReadCannotBeMadeEither() {
        Stage largest = Stage.of("", level(4000, 4000, new Random(1)));
        assertThatThrownBy(() -> ZOES.withStages(Collections.nCopies(4, largest)))
                .hasMessageContaining("48 million");
        assertThatThrownBy(() -> ZOES.withStages(Collections.nCopies(201, Stage.of("", Room.FLAT))))
                .hasMessageContaining("200 levels");

        // Unpacking all of these would take several gigabytes.
        StringBuilder text = new StringBuilder(FORMAT_ONE);
        String packed = LevelText.write(largest.level());
        for (int i = 0; i < GameLimits.MOST_LEVELS; i++) {
            text.append("\nlevel.%d.tiles=%s".formatted(i, packed));
        }
        assertThatThrownBy(() -> GameText.read("g1", text.toString())).hasMessageContaining("48 million");
    }

    @Test
    void aMutatedGameIsReadOrRefused() throws IOException, InterruptedException {
        Game packed = ZOES.withStage(0, Stage.of("Wide", level(90, 30, new Random(2))));
        new Fuzzer(
                        "game",
                        List.of(FORMAT_ONE, GameText.write(packed)),
                        "= \\ \\u | S G ^ o -1 0 1e999 NaN 99999999999 level.2.tiles=flat best.1= set.level= set.=")
                .run(600, input -> {
                    String text = GameText.withoutMapFiles(new String(input, UTF_8));
                    Game game = GameText.read("g1", text);
                    assertThat(game.stages()).allMatch(stage -> stage.map().isEmpty());
                    String again = GameText.write(game);
                    assertThat(GameText.write(GameText.read("g1", again))).isEqualTo(again);
                });
    }
}
