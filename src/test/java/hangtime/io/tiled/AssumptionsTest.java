package hangtime.io.tiled;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.draw.Bitmap;
import hangtime.io.picture.Png;
import hangtime.levels.LevelText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No map is misread in silence. Each is 6 by 4 tiles, drawn in rows of tile numbers. */
class AssumptionsTest {
    private static final String FLOOR = "000000 000000 000000 111111";
    private static final String POST = "000000 000100 000100 000000";
    private static final String START = Maps.objects("<object name='start' x='16' y='96'/>");

    @TempDir
    Path folder;

    private static String layer(String name, String rows) {
        return Maps.layer("name='" + name + "'", rows.replace(" ", "").replaceAll("[0-9]", "$0,"));
    }

    private TiledMap read(String content) throws IOException {
        return new Maps(folder).read(Maps.xml(6, 4, 32, content));
    }

    private MapLevel play(String content) throws IOException {
        TiledMap map = read(content);
        return map.play(map.guess(), 1);
    }

    private static List<String> doubts(List<MapProblem> problems) {
        return problems.stream().flatMap(problem -> problem.doubt().stream()).toList();
    }

    @Test
    void aLayerWhoseNameSaysNothingIsNamedInANoteWhateverIsBesideIt() throws IOException {
        for (String other : List.of("Ground", "Collisions", "Platforms", "Foreground", "Background", "Suelo")) {
            for (String rows : List.of(POST, "001111 001111 001111 000000", "000000 000000 000000 000001")) {
                MapLevel played = play(layer(other, "000000 000000 000000 111100") + layer("Pinchos", rows) + START);

                assertThat(played.notes())
                        .as(other + rows)
                        .anyMatch(note -> note.message().contains("\"Pinchos\""));
            }
        }
    }

    @Test
    void aGuessIsADoubtUntilSomeoneSettlesIt() throws IOException {
        TiledMap map = read(layer("Ground", FLOOR) + layer("Pinchos", POST) + START);

        assertThat(doubts(map.play(map.guess(), 1).notes()))
                .containsExactly("It is a guess that layer \"Pinchos\" is scenery.");
        assertThat(map.play(map.guess(), Set.of(1), 1, Optional.empty()).notes())
                .isEmpty();
    }

    @Test
    void theOnlyLayerAndArtOverTheWallsNeedNoNoteAndAForegroundIsNoDoubt() throws IOException {
        assertThat(play(layer("Suelo", FLOOR) + START).notes()).isEmpty();
        assertThat(play(layer("Suelo", FLOOR) + layer("Collisions", FLOOR) + START)
                        .notes())
                .isEmpty();
        assertThat(play(layer("Ground", FLOOR) + layer("Foreground", POST) + START)
                        .notes())
                .singleElement()
                .matches(note -> note.doubt().isEmpty());
    }

    @Test
    void oneMarkedTileDoesNotTakeTheRestOfTheGroundAway() throws IOException {
        String tileset = "<tileset firstgid='1' tilewidth='32' tileheight='32' tilecount='2'><tile id='1'>"
                + "<properties><property name='solid' value='true'/></properties></tile></tileset>";

        MapLevel played = play(tileset + layer("Ground", "000000 000200 000000 111111") + START);

        assertThat(LevelText.write(played.level())).isEqualTo("......|...#..|S.....|######");
    }

    @Test
    void aStartOverNothingIsADoubtAndItsPitsStillGetSpikes() throws IOException {
        MapLevel played = play(layer("Ground", "000000 000000 000000 011001") + START);

        assertThat(doubts(played.notes())).singleElement().asString().contains("under the start");
        assertThat(played.withPitsSpiked().map(LevelText::write)).hasValue("......|......|S.....|^##^^#");
    }

    @Test
    void ofMarkerTilesThatLieApartTheFirstIsTakenAndABlockOfThemIsOneMarker() throws IOException {
        TiledMap map = read(layer("Ground", FLOOR)
                + layer("player", "000000 000000 010010 000000")
                + layer("Finish", "000111 000111 000111 000000"));

        assertThat(LevelText.write(Maps.guessed(map))).isEqualTo("......|......|.S..G.|######");
        assertThat(doubts(map.problems())).singleElement().asString().contains("second start");
    }

    @Test
    void aMissingTilesetIsADoubtThatNamesNoFileAndAMissingPictureIsNone() throws IOException {
        TiledMap map = read("<tileset firstgid='1' source='/home/zoe/a.tsx'/>"
                + "<tileset firstgid='9' tilewidth='32' tileheight='32'><image source='b.png'/></tileset>"
                + layer("Ground", FLOOR) + START);

        assertThat(map.problems()).hasSize(2);
        assertThat(doubts(map.problems()))
                .singleElement()
                .asString()
                .contains("tileset")
                .doesNotContain("zoe");
    }

    @Test
    void onlyAGoalWithNoPictureNeedsAFlag() throws IOException {
        Files.write(folder.resolve("a.png"), Png.of(new Bitmap(32, 32, (x, y) -> 0xFF000000)));
        String map = "<tileset firstgid='1' tilewidth='32' tileheight='32'><image source='a.png'/></tileset>"
                + layer("Ground", FLOOR) + START;
        Map<String, Boolean> goals = Map.of(
                layer("Exit", POST),
                true,
                Maps.objects("<object name='exit' gid='1' x='96' y='96'/>"),
                true,
                layer("Art", POST) + Maps.objects("<object name='exit' x='100' y='96'/>"),
                true,
                layer("Art", "111111 ".repeat(4)) + Maps.objects("<object name='exit' x='100' y='96'/>"),
                false,
                Maps.objects("<object name='exit' x='96' y='96'/>"),
                false);

        for (String goal : goals.keySet()) {
            assertThat(play(map + goal).level().art().orElseThrow().showsGoal())
                    .as(goal)
                    .isEqualTo(goals.get(goal));
        }
    }
}
