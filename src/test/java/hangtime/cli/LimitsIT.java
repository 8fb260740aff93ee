package hangtime.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the built jar with little memory, on input at each limit and just past it. */
class LimitsIT {
    /** A quarter of what Java takes by default on a laptop with 4 GB. */
    private static final String HEAP = "-Xmx256m";

    private static final int MB = 1024 * 1024;

    @TempDir
    Path folder;

    /** Standard error, with standard output left in {@code out.txt}. */
    private String run(int status, String... args) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                HEAP,
                "-XX:TieredStopAtLevel=1",
                "-jar",
                Path.of("target", "hangtime.jar").toAbsolutePath().toString()));
        command.addAll(List.of(args));
        Path err = folder.resolve("err.txt");
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectError(err.toFile())
                .redirectOutput(folder.resolve("out.txt").toFile())
                .start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES))
                    .as("%s ends", List.of(args))
                    .isTrue();
        } finally {
            process.destroyForcibly();
        }
        String said = Files.readString(err);
        assertThat(said).doesNotContain("\tat ", "OutOfMemory");
        assertThat(process.exitValue()).as("%s", said).isEqualTo(status);
        return said;
    }

    private String out() throws IOException {
        return Files.readString(folder.resolve("out.txt"));
    }

    private void write(String file, String text) throws IOException {
        Files.createDirectories(folder.resolve(file).getParent());
        Files.writeString(folder.resolve(file), text);
    }

    /** Lengthens a file with zeros, which most disks do not store. */
    private void stretch(String file, long bytes) throws IOException {
        try (RandomAccessFile open = new RandomAccessFile(folder.resolve(file).toFile(), "rw")) {
            open.setLength(bytes);
        }
    }

    private static String filled(String piece, int length) {
        return piece.repeat(length / piece.length()) + "\n".repeat(length % piece.length());
    }

    @Test
    void aLessonMayBeTwoMegabytes() throws Exception {
        String paragraph = "A ball **falls** faster and faster, whatever it weighs, until the air holds it back.\n\n";
        write("course/at.md", filled(paragraph, 2 * MB));
        write("course/over.md", filled(paragraph, 2 * MB + 1));
        assertThat(run(1, "check", "course").lines())
                .singleElement()
                .asString()
                .startsWith("over.md")
                .contains("limit of 2 MB");
    }

    @Test
    void markdownAndYamlMayNestSixtyFourLevels() throws Exception {
        write("course/at.md", "---\nother: " + "[".repeat(63) + "]".repeat(63) + "\n---\n" + ">".repeat(64) + " Deep");
        write("course/over-markdown.md", ">".repeat(65) + " Deep");
        write("course/over-yaml.md", "```sim\nset: " + "[".repeat(64) + "]".repeat(64) + "\n```");
        write("course/over-quotes.md", ">".repeat(MB));
        write("course/over-brackets.md", "```sim\n" + "[".repeat(MB) + "\n```");
        assertThat(run(1, "check", "course").lines())
                .hasSize(4)
                .allMatch(line -> line.startsWith("over-") && line.contains("limit of 64 levels"));
    }

    @Test
    void aliasesCannotMultiplyABlock() throws Exception {
        StringBuilder doubling = new StringBuilder("```quiz\nhints:\n- &a0 [x]\n");
        for (int level = 1; level <= 60; level++) {
            doubling.append("- &a" + level + " [*a" + (level - 1) + ", *a" + (level - 1) + "]\n");
        }
        write("course/doubling.md", doubling + "```");
        write(
                "course/repeating.md",
                "```quiz\nid: a\nanswer: 1\nask: &long " + "$x$ ".repeat(50_000) + "\nhints: ["
                        + "*long, ".repeat(100_000) + "]\n```");
        assertThat(run(1, "check", "course").lines()).hasSize(2).allMatch(line -> line.contains("limit of 50 times"));
    }

    @Test
    void aShortLessonCannotAskForEndlessWork() throws Exception {
        write("course/big.txt", "x".repeat(2 * MB));
        write("course/includes.md", "```include\nfile: big.txt\n```\n".repeat(11));
        write("course/links.md", numbered("# h@\n[a](#x@)\n", 2000));
        write(
                "course/ranges.md",
                "```quiz\nid: a\nask: a\nanswer: 1\nvary:\n" + numbered("  v@: {from: 1, to: 9999}\n", 20_000) + "```");
        assertThat(run(1, "check", "course"))
                .containsOnlyOnce("limit of 20 MB")
                .contains("After 1,000 broken links", "limit of 100 numbers");
    }

    private static String numbered(String piece, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> piece.replace("@", String.valueOf(i)))
                .collect(joining());
    }

    @Test
    void aCourseMayHaveAThousandLessons() throws Exception {
        for (int lesson = 1; lesson <= 1000; lesson++) {
            write("course/" + lesson + ".md", "# Lesson");
        }
        run(0, "check", "course");
        assertThat(out()).startsWith("1000 lessons");
        write("course/1001.md", "# Lesson");
        assertThat(run(1, "check", "course")).contains("limit of 1,000 lessons");
    }

    @Test
    void aZipMayUnpackToFiveHundredMegabytesWhateverItClaims() throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.setLevel(Deflater.BEST_SPEED);
            zip.putNextEntry(new ZipEntry("bomb.md"));
            writeZeros(zip, 500L * MB + 1);
        }
        Files.write(folder.resolve("over.zip"), bytes.toByteArray());
        assertThat(run(1, "check", "over.zip")).contains("limit of 500 MB");
        // Within the zip's limit, it is the lesson's that stops it.
        Files.write(folder.resolve("at.zip"), claiming(500 * MB, bytes.toByteArray()));
        assertThat(run(1, "check", "at.zip")).contains("limit of 2 MB");
        Files.write(folder.resolve("lying.zip"), claiming(100, bytes.toByteArray()));
        assertThat(run(1, "check", "lying.zip")).contains("longer than the zip says");
    }

    /** The unpacked size is 24 bytes into the directory, whose place is 6 bytes from the end of a zip. */
    private static byte[] claiming(int size, byte[] zip) {
        ByteBuffer fields = ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN);
        return fields.putInt(fields.getInt(zip.length - 6) + 24, size).array();
    }

    private static void writeZeros(OutputStream out, long count) throws IOException {
        byte[] zeros = new byte[MB];
        for (long left = count; left > 0; left -= MB) {
            out.write(zeros, 0, (int) Math.min(MB, left));
        }
    }

    @Test
    void anImageMayBeFiftyMegapixels() throws Exception {
        write("a.md", "![](at.png)\n\n![](over.png)\n\n![](heavy.png)");
        for (String name : List.of("at.png", "over.png")) {
            ImageIO.write(
                    new BufferedImage(10_000, name.equals("at.png") ? 5000 : 5001, BufferedImage.TYPE_BYTE_BINARY),
                    "png",
                    folder.resolve(name).toFile());
        }
        stretch("heavy.png", 200L * MB + 1);
        assertThat(run(0, "check", "a.md").lines())
                .satisfiesExactly(
                        over -> assertThat(over).contains("over.png", "limit of 50 megapixels"),
                        heavy -> assertThat(heavy).contains("heavy.png", "limit of 200 MB"));
        run(0, "print", "a.md", "--out", "a.html");
        assertThat(Files.readString(folder.resolve("a.html"))).containsOnlyOnce("data:image/png");
    }

    @Test
    void aRunMayLastAnHour() throws Exception {
        run(0, "simulate", "jumper", "--seconds", "3600");
        try (Stream<String> rows = Files.lines(folder.resolve("out.txt"))) {
            assertThat(rows.count()).isEqualTo(2 + 3600 * 120);
        }
        assertThat(run(1, "simulate", "jumper", "--seconds", "3600.01")).containsPattern("3,?600");
    }

    private static String handIn(int entries, int characters) {
        String entry = """
            {"id": "e%d", "lesson": "gravity", "block": "", "prompt": "", "text": "%s",
             "created": "2026-12-01T10:00:00Z", "updated": "2026-12-01T10:00:00Z"}""";
        return """
            {"format": "hangtime-hand-in", "version": 1, "name": "Ada", "profile": "ada", "full": true,
             "made": "2026-12-01T11:00:00Z", "courses": [{"id": "hangtime", "entries": [%s]}]}""".formatted(IntStream.range(0, entries)
                .mapToObj(id -> entry.formatted(id, "x".repeat(characters)))
                .collect(joining(",")));
    }

    @Test
    void anEntryMayHoldAMillionCharacters() throws Exception {
        write("at.hangtime", handIn(1, 1_000_000));
        run(0, "import-work", "at.hangtime", "--data-dir", "data");
        assertThat(out()).contains("Added 1 piece of work");
        write("over.hangtime", handIn(1, 1_000_001));
        assertThat(run(1, "import-work", "over.hangtime", "--data-dir", "data"))
                .contains("limit of 1 million characters");
    }

    @Test
    void aHandInMayBeFiftyMegabytes() throws Exception {
        String work = handIn(52, 1_000_000);
        write("inbox/at.hangtime", work + " ".repeat(50 * MB - work.length()));
        write("inbox/over.hangtime", work + " ".repeat(50 * MB + 1 - work.length()));
        assertThat(run(0, "report", "inbox").lines())
                .singleElement()
                .asString()
                .contains("over.hangtime", "limit of 50 MB");
        assertThat(out()).contains("1 student");
    }

    @Test
    void aBankMayBeTwentyMegabytesAndAClassListTwo() throws Exception {
        String question = "Does it fall?{T}\n\n";
        write("at.gift", question + filled("// " + "A comment. ".repeat(10) + "\n", 20 * MB - question.length()));
        run(0, "import-gift", "at.gift");
        assertThat(out()).contains("Does it fall?");
        stretch("at.gift", 20L * MB + 1);
        assertThat(run(1, "import-gift", "at.gift")).contains("limit of 20 MB");
        write("many.gift", filled(question, 19 * MB));
        assertThat(run(1, "import-gift", "many.gift")).contains("limit of 2 MB");
        stretch("class.csv", 2L * MB + 1);
        assertThat(run(1, "report", ".", "--class-list", "class.csv")).contains("limit of 2 MB");
    }

    private void writeMap(String file, int columns, int rows, long cells) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream zlib = new DeflaterOutputStream(Base64.getEncoder().wrap(bytes))) {
            writeZeros(zlib, 4 * cells);
        }
        write(file, """
            <map orientation="orthogonal" width="%s" height="%s" tilewidth="32" tileheight="32">
            <layer><data encoding="base64" compression="zlib">%s</data></layer></map>""".formatted(columns, rows, bytes.toString(UTF_8)));
    }

    @Test
    void aMapMayHaveSixteenMillionCells() throws Exception {
        writeMap("at.tmx", 4000, 4000, 16_000_000);
        run(0, "check", "at.tmx");
        assertThat(out()).startsWith("4000 x 4000 cells");
        writeMap("over.tmx", 4000, 4001, 16_004_000);
        assertThat(run(1, "check", "over.tmx")).contains("limit of 16 million cells");
        writeMap("bomb.tmx", 2, 2, 50_000_000);
        assertThat(run(1, "check", "bomb.tmx")).contains("bomb.tmx:2: error");
        write("over.txt", (".".repeat(4000) + "\n").repeat(4001));
        assertThat(run(1, "simulate", "jumper", "--set", "level=over.txt")).contains("limit of 16 million cells");
    }

    @Test
    void aMapMayHaveHalfAMillionObjects() throws Exception {
        StringBuilder walls = new StringBuilder(
                "<map width='2000' height='1000' tilewidth='32' tileheight='32'><objectgroup name='walls'>");
        for (int i = 0; i < 499_998; i++) {
            walls.append("<object id='%d' x='%d' y='%d' width='32' height='32'/>\n"
                    .formatted(i, i % 2000 * 32, (750 + i / 2000) * 32));
        }
        write("at.tmx", walls + "</objectgroup></map>");
        run(0, "check", "at.tmx");
        write("over.tmx", walls + "<object/></objectgroup></map>");
        assertThat(run(1, "check", "over.tmx")).contains("limit of 500,000 objects");
    }

    @Test
    void aProgramIsStoppedAtEachOfItsLimits() throws Exception {
        String exercise = """
            ```exercise
            id: e%d
            ask: Jump.
            starter: "void step(Body b, Buttons k, double dt) {}"
            solution: "void step(Body b, Buttons k, double dt) { %s }"
            checks: [{label: Once, fps: [120], seconds: 0.1}]
            ```
            """;
        List<String> programs = List.of(
                "while (dt > 0) {}",
                "b.vy = new byte[257 << 20].length;",
                "System.out.print(\\\"x\\\".repeat((1 << 20) + 1));");
        write(
                "a.md",
                IntStream.range(0, programs.size())
                        .mapToObj(i -> exercise.formatted(i, programs.get(i)))
                        .collect(joining("\n")));
        assertThat(run(1, "check", "a.md", "--run-code")).contains("after 5 s", "limit of 256 MB", "limit of 1 MB");
    }
}
