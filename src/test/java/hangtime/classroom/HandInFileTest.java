package hangtime.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hangtime.classroom.handin.HandIn;
import hangtime.classroom.handin.HandInReader;
import hangtime.classroom.handin.HandInWriter;
import hangtime.game.GameText;
import hangtime.game.SampleGames;
import hangtime.journal.Attempt;
import hangtime.journal.Bookmark;
import hangtime.journal.Draft;
import hangtime.journal.Entry;
import hangtime.journal.KeptRun;
import hangtime.journal.Place;
import hangtime.journal.Portfolio;
import hangtime.journal.Profile;
import hangtime.journal.Work;
import hangtime.store.OldFormatsTest;
import hangtime.text.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HandInFileTest {
    private static String fixture() throws IOException {
        return fixture(2);
    }

    private static String fixture(int version) throws IOException {
        try (InputStream in = HandInFileTest.class.getResourceAsStream("/hand-in-" + version + ".hangtime")) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    private static HandIn read(byte[] bytes) throws IOException {
        return HandInReader.read(new ByteArrayInputStream(bytes));
    }

    @Test
    void aHandInOfFormatOneOpensWhole() throws IOException {
        Instant time = Instant.parse("2026-12-01T10:00:00Z");
        Work work = new Work(
                "hangtime",
                List.of(new Attempt("a1", new Place("gravity", "two-balls"), 4000000000L, "together", true, time)),
                List.of(new Entry(
                        "e1",
                        new Place("gravity", "surprise"),
                        "What surprised you?",
                        "Größe\n“quoted”",
                        time,
                        time.plusMillis(250))),
                List.of(new KeptRun("e1", "", "use: launch", "AAAA")),
                List.of(new Draft("d1", new Place("gravity", "fall"), "vy += 1;", time)),
                Optional.of(new Bookmark("gravity", 2.5)));
        assertThat(read(fixture(1).getBytes(UTF_8)))
                .isEqualTo(new HandIn(
                        new Portfolio(
                                new Profile("0b6c1c1e-5d0f-4a39-9c55-3f1f6f0f7a10", "Student One", false),
                                List.of(work),
                                Map.of("theme", "dark")),
                        time.plusSeconds(3600),
                        true));
    }

    @Test
    void oneThatAnEditorHasSavedAgainReadsTheSame() throws IOException {
        HandIn clean = read(fixture().getBytes(UTF_8));
        assertThat(read(("\uFEFF" + fixture().replace("\n", "\r\n")).getBytes(UTF_8)))
                .isEqualTo(clean);
        assertThat(read(fixture().getBytes(StandardCharsets.UTF_16))).isEqualTo(clean);
    }

    @Test
    void aNewerFormatIsRefusedByName() {
        assertThatThrownBy(() ->
                        read("{\"format\": \"hangtime-hand-in\", \"version\": 4, \"courses\": 7}".getBytes(UTF_8)))
                .hasMessageContaining("newer Hangtime")
                .hasMessageContaining("format 4");
    }

    @Test
    void everyTruncationIsRefused() throws IOException {
        byte[] whole = fixture().strip().getBytes(UTF_8);
        for (int length = 0; length < whole.length; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> read(cut)).as("cut at %d", length).isInstanceOf(BadInputException.class);
        }
        assertThatThrownBy(() -> read(Arrays.copyOf(whole, whole.length / 2))).hasMessageContaining("cut short");
    }

    @Property(seed = "7", tries = 500)
    void aDamagedFileIsReadOrRefused(@ForAll @IntRange(max = 100_000) int at, @ForAll byte value) throws IOException {
        byte[] bytes = fixture().getBytes(UTF_8);
        bytes[at % bytes.length] = value;
        try {
            HandIn read = read(bytes);
            assertThat(read(HandInWriter.bytes(read))).isEqualTo(read);
        } catch (BadInputException refused) {
            assertThat(refused.reason()).startsWith("It ");
        }
    }

    @Test
    void aNullIsMissingAndIsNotTheWordNull() throws IOException {
        byte[] nameless = fixture()
                .replaceFirst("\"name\" ?: \"[^\"]*\"", "\"name\": null")
                .getBytes(UTF_8);
        assertThatThrownBy(() -> read(nameless)).hasMessageContaining("\"name\" is missing");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "version", "profile", "full", "seed", "correct", "created", "picture", "offset", "value", "numbers",
                "ask", "credit", "marking"
            })
    void aFieldThatIsMissingOrOfTheWrongKindIsNamed(String field) throws IOException {
        String name = "\"" + field + "\"";
        byte[] without = fixture().replace(name, "\"other\"").getBytes(UTF_8);
        assertThatThrownBy(() -> read(without)).hasMessage("It is damaged: " + name + " is missing.");
        byte[] wrong = fixture().replace(name, name + ": [{}], \"other\"").getBytes(UTF_8);
        assertThatThrownBy(() -> read(wrong)).hasMessage("It is damaged: " + name + " cannot be read.");
    }

    @Test
    void aListMayBeLeftOutAndAnUnknownFieldIsPassedOver() throws IOException {
        HandIn read = read(fixture().replace("\"runs\"", "\"other\"").getBytes(UTF_8));
        assertThat(read.portfolio().courses().get(0).runs()).isEmpty();
    }

    @Test
    void aHandInOfFormatTwoOpensWithWhatWasSeen() throws IOException {
        assertThat(read(fixture(2).getBytes(UTF_8)).portfolio().courses().get(0).attempts())
                .extracting(Attempt::seen)
                .containsExactly(Optional.empty(), Optional.of(OldFormatsTest.SEEN));
    }

    @Test
    void aHandInOfFormatTwoListsItsMarkedTasks() throws IOException {
        assertThat(read(fixture(2).getBytes(UTF_8)).marked().get("hangtime"))
                .containsExactly(new Place("gravity", "two-balls"), new Place("gravity", "on-the-moon"));
        byte[] hole =
                fixture().replace("\"marked\" : [", "\"marked\" : [ null,").getBytes(UTF_8);
        assertThatThrownBy(() -> read(hole)).hasMessageContaining("\"marked\" is missing");
    }

    @Test
    void formatTwoIsWrittenAsItAlwaysWas() throws IOException {
        String written = new String(HandInWriter.bytes(read(fixture(2).getBytes(UTF_8))), UTF_8);
        assertThat(written).isEqualToIgnoringWhitespace(fixture(2));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.5", "-0.1", "\"NaN\""})
    void aCreditOutsideTheMarkIsRefused(String credit) throws IOException {
        byte[] bytes = fixture()
                .replaceFirst("\"credit\" ?: 0.5", "\"credit\": " + credit)
                .getBytes(UTF_8);
        assertThatThrownBy(() -> read(bytes)).hasMessageContaining("\"credit\" cannot be read");
    }

    @Test
    void aHandInOfFormatThreeOpensWithItsGameAndNoPathToFollow() throws IOException {
        assertThat(fixture(3)).contains("cave.tmx");
        Work work = read(fixture(3).getBytes(UTF_8)).portfolio().courses().get(0);
        assertThat(work.presentCode()).extracting(Draft::code).containsExactly("vy += 1;");
        assertThat(work.presentGames())
                .map(game -> GameText.read(game.place().block(), game.code()))
                .containsExactly(SampleGames.withoutMaps(SampleGames.ZOES));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void onlyAFileWithAGameIsWrittenInFormatThree(int version) throws IOException {
        byte[] written = HandInWriter.bytes(read(fixture(version).getBytes(UTF_8)));
        assertThat(new String(written, UTF_8)).contains("\"version\" : " + version);
    }

    @Test
    void theMapThatAnOlderStudioHadOpenIsNeitherWrittenNorRead() throws IOException {
        Portfolio own = new Portfolio(new Profile("id", "Ada", false), List.of(), Map.of("studio-map", "cave.tmx"));
        assertThat(new String(HandInWriter.bytes(new HandIn(own, Instant.EPOCH, true)), UTF_8))
                .doesNotContain("cave");
        byte[] older = fixture().replace("theme", "studio-map").getBytes(UTF_8);
        assertThat(read(older).portfolio().preferences()).isEmpty();
    }

    @Test
    void itsKeysMayComeInAnyOrder() throws IOException {
        ObjectNode json = (ObjectNode) new ObjectMapper().readTree(fixture().replace("Größe", "x".repeat(5000)));
        HandIn usual = read(json.toString().getBytes(UTF_8));
        json.set("format", json.remove("format"));

        assertThat(json.toString().indexOf("hangtime-hand-in")).isGreaterThan(5000);
        assertThat(read(json.toString().getBytes(UTF_8))).isEqualTo(usual);
        assertThat(read(json.toString().getBytes(StandardCharsets.UTF_16))).isEqualTo(usual);
        assertThatThrownBy(() -> read("{\"courses\": 7}".getBytes(UTF_8)))
                .hasMessageContaining("not a Hangtime hand-in");
    }
}
