package hangtime.cli;

import static hangtime.game.SampleGames.ZOES;
import static org.assertj.core.api.Assertions.assertThat;

import hangtime.classroom.Pupil;
import hangtime.classroom.handin.HandIn;
import hangtime.classroom.handin.HandInWriter;
import hangtime.game.BestRun;
import hangtime.game.Game;
import hangtime.game.SampleGames;
import hangtime.game.Stage;
import hangtime.game.StarterGame;
import hangtime.game.StudioLevels;
import hangtime.journal.Portfolio;
import hangtime.journal.Profile;
import hangtime.levels.TileLevel;
import hangtime.physics.TileGrid;
import hangtime.sims.jumper.JumperSpec;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HandedInGamesTest {
    /** 300 steps of 1/120 s are 2.5 s. */
    private static final Game PLAYED =
            ZOES.withBest(new BestRun(ZOES.conditionsIn(ZOES.stages().get(0)), 300, 1, 2, List.of()));

    private static final Game SECRET = SampleGames.named("Secret");

    @TempDir
    Path folder;

    private int files;

    @BeforeEach
    void setTheCourse() throws IOException {
        Pupil.writeCourse(folder.resolve("course"));
        Files.createDirectory(folder.resolve("in"));
        make("Zoe", PLAYED.withName("First try"), PLAYED, SECRET);
    }

    private void make(String student, Game... games) {
        try (Pupil pupil = new Pupil(folder.resolve(student))) {
            Stream.of(games).forEach(pupil.notebook.games()::save);
        }
    }

    private String at(String name) {
        return folder.resolve(name).toString();
    }

    private static String run(int status, String... args) {
        StringWriter out = new StringWriter();
        assertThat(Commands.run(args, new PrintWriter(out), new PrintWriter(out)))
                .as(out::toString)
                .isEqualTo(status);
        return out.toString();
    }

    private String handIn(int status, String student, String... more) {
        Stream<String> usual = Stream.of(
                "hand-in",
                "--data-dir=" + at(student),
                "--name=" + student,
                "--course=" + at("course"),
                "--out=" + at("in/" + student));
        return run(status, Stream.concat(usual, Stream.of(more)).toArray(String[]::new));
    }

    private String fileOf(String student) throws IOException {
        return Files.readString(folder.resolve("in/" + student));
    }

    private List<Element> report() throws IOException {
        run(0, "report", at("in"), "--course", at("course"), "--html", at("report.html"));
        return Jsoup.parse(folder.resolve("report.html")).select("section.student");
    }

    @Test
    void noGameGoesInUnlessItIsNamed() throws IOException {
        handIn(0, "Zoe");
        assertThat(fileOf("Zoe")).doesNotContain("game");
        assertThat(handIn(1, "Zoe", "--game=secrets")).contains("Did you mean \"Secret\"?");
    }

    @Test
    void theTeacherSeesTheChosenGameAsTextAndPictures() throws IOException {
        assertThat(handIn(0, "Zoe", "--game", ZOES.name())).contains("0 answers, 1 game and");
        assertThat(fileOf("Zoe")).doesNotContain("Secret", "First try", "cave.tmx");
        Element zoe = report().get(0);
        assertThat(zoe.select("h4").eachText()).containsExactly("Game: Zoë's <b>game</b>");
        assertThat(zoe.select("img")).hasSize(2);
        assertThat(zoe.selectFirst("details:not([open]) code").text()).isEqualTo(ZOES.code());
        assertThat(zoe.text())
                .contains(
                        "First steps Best time, by their own record: 2.50 s, with 1 coin and 2 deaths.",
                        "The cave They have no best time",
                        "Run speed: 275");
    }

    /** A hand-in of one game, from the profile with this id. Later ones are made later. */
    private void handIn(Pupil pupil, String name, String profile, Game game) throws IOException {
        pupil.notebook.games().save(game);
        pupil.reopen();
        Portfolio all = new Portfolio(
                new Profile(profile, name, false), pupil.notebook.portfolio().courses(), Map.of());
        HandIn handIn =
                HandIn.forTeacher(all, name, any -> true, Optional.of(game.id()), Instant.ofEpochSecond(++files));
        Files.write(folder.resolve("in/" + files), HandInWriter.bytes(handIn));
    }

    private List<String> firstPage() throws IOException {
        report();
        return Jsoup.parse(folder.resolve("report.html")).select(".students tbody tr:has(th)").stream()
                .map(row -> row.child(0).text() + ": " + row.child(1).text())
                .toList();
    }

    @Test
    void handingInAnotherGameOrFromHomeIsStillOneStudent() throws IOException {
        Game moon = StarterGame.first().withName("Moon");
        try (Pupil ada = new Pupil(folder.resolve("ada"))) {
            handIn(ada, "Ada", "school", moon);
            handIn(ada, "Ada", "school", StarterGame.first().withName("Mars"));
            assertThat(firstPage()).containsExactly("Ada: Mars Moon");
            handIn(ada, "Ada", "home", moon.withName("Full moon"));
            assertThat(firstPage()).containsExactly("Ada: Full moon Mars");
        }
    }

    @Test
    void anotherGameWithMoreAnswersIsStillOneStudent() throws IOException {
        try (Pupil ada = new Pupil(folder.resolve("ada"))) {
            handIn(ada, "Ada", "school", StarterGame.first().withName("Moon"));
            handIn(
                    ada.answers("one", "mass", 0, "Both"),
                    "Ada",
                    "school",
                    StarterGame.first().withName("Mars"));
        }
        assertThat(firstPage()).containsExactly("Ada: Mars Moon");
    }

    @Test
    void gamesOnAClonedProfileJoinNobody() throws IOException {
        for (String name : List.of("Mark Chen", "Mary Chen", "Student")) {
            try (Pupil pupil = new Pupil(folder.resolve(name))) {
                handIn(pupil, name, "lab", StarterGame.first().withName(name));
            }
        }
        for (String answer : List.of("Both", "Heavy")) {
            try (Pupil sam = new Pupil(folder.resolve(answer))) {
                Game game = StarterGame.first().withName(answer);
                handIn(sam, "Sam", "lab", game);
                handIn(sam.answers("one", "mass", 0, answer), "Sam", "lab", game);
            }
        }
        assertThat(firstPage())
                .containsExactly(
                        "Mark Chen: Mark Chen",
                        "Mary Chen: Mary Chen",
                        "Sam (1): Both",
                        "Sam (2): Heavy",
                        "Student: Student");
    }

    @Test
    void theTeacherSeesWhatIsTheStudentsOwnEvenIfItIsNotInUse() throws IOException {
        Game starter = StarterGame.first();
        make(
                "Bo",
                starter.withCode("// mine")
                        .withDesign(starter.design().with(JumperSpec.RUN_SPEED, 275.0))
                        .withStageAdded(StudioLevels.CLOUDS.stage().withName("Sky"))
                        .withStageAdded(ZOES.stages().get(0)));
        handIn(0, "Bo", "--game=My game");
        handIn(0, "Zoe");
        Element bo = report().get(0);
        assertThat(bo.text())
                .contains(
                        "Level 1 This is the built-in first level, unchanged.",
                        "Sky This is the built-in level “Spring Clouds”, unchanged.",
                        "First steps They have no best time",
                        "Their code, which is not in use // mine");
        assertThat(bo.select("code").last().text()).startsWith("Run speed: 275").hasLineCount(1);
        assertThat(firstPage()).containsExactly("Bo: My game", "Zoe: No game");
    }

    @Test
    void aSecondGameOfTheSameNameIsChosenByItsNumber() throws IOException {
        make("Bo", SECRET, SampleGames.named("Secret").withCode("the later one"));
        handIn(0, "Bo", "--game=Secret (2)");
        assertThat(fileOf("Bo")).contains("the later one");
    }

    @Test
    void aFullCopyCarriesEveryGameButNoPathAndShowsATeacherNone() throws IOException {
        handIn(0, "Zoe", "--full");
        assertThat(fileOf("Zoe")).doesNotContain("cave.tmx");
        assertThat(report().get(0).select("h4")).isEmpty();

        run(0, "import-work", at("in/Zoe"), "--data-dir", at("home"));
        try (Pupil home = new Pupil(folder.resolve("home"))) {
            assertThat(home.notebook.games().all()).containsExactlyInAnyOrder(SampleGames.withoutMaps(PLAYED), SECRET);
            assertThat(home.notebook.games().earlier(PLAYED)).hasSize(1);
        }
    }

    @Test
    void importingItWhereItCameFromKeepsTheMaps() {
        handIn(0, "Zoe", "--full");
        assertThat(run(0, "import-work", at("in/Zoe"), "--data-dir", at("Zoe"))).contains("already has everything");
        try (Pupil zoe = new Pupil(folder.resolve("Zoe"))) {
            assertThat(zoe.notebook.games().all()).containsExactlyInAnyOrder(PLAYED, SECRET);
            assertThat(zoe.notebook.games().earlier(PLAYED)).hasSize(1);
        }
    }

    @Test
    void aDamagedOrAbsurdGameSpoilsNobodyElsesPartOfTheReport() throws IOException {
        TileGrid vast = new TileGrid(4, 4, 1e308, 1e308, 1, new BitSet());
        TileGrid fine = new TileGrid(4000, 4000, 0.02, 0.02, 0.02, new BitSet());
        make(
                "Al",
                SECRET.withStages(List.of(
                        Stage.of("Vast", new TileLevel(vast, vast, new TileGrid.Cell(0, 3), Optional.empty())),
                        Stage.of("Fine", new TileLevel(fine, fine, new TileGrid.Cell(2000, 3999), Optional.empty())))));
        make("Bo", SampleGames.named("Secret"));
        Stream.of("Al", "Bo", "Zoe").forEach(student -> handIn(0, student, "--game=Secret"));
        Files.writeString(folder.resolve("in/Bo"), fileOf("Bo").replace("controller=sliders", "controller="));

        List<Element> students = report();
        assertThat(students.get(0).select("img")).hasSize(2);
        assertThat(students.get(1).text()).contains("This game is damaged");
        assertThat(students.get(2).text()).contains("Game: Secret", "The sliders move the jumper.");
    }

    @Test
    void aFullCopyOfOneGameIsRefused() {
        assertThat(handIn(1, "Zoe", "--full", "--game=Secret")).contains("holds every game");
    }
}
