package hangtime.course;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.course.files.Problem;
import hangtime.io.course.DesktopFiles;
import hangtime.io.course.DesktopMedia;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What belongs to a course in a zip or a folder, and what does not. */
class CourseBoundsTest {
    private static final String INCLUDING = "# Lesson\n\n```include\nfile: code/a.txt\n```";

    @TempDir
    Path folder;

    private Course zip(String names, Map<String, String> files) throws IOException {
        Path zip = folder.resolve("mine.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip), Charset.forName(names))) {
            for (Map.Entry<String, String> file : new TreeMap<>(files).entrySet()) {
                out.putNextEntry(new ZipEntry(file.getKey()));
                out.write(file.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
        return Course.read(DesktopFiles.at(zip));
    }

    /** Closes the course too, since Windows cannot delete an open zip. */
    private static List<String> problemsBesideTheLesson(Course course) {
        List<String> problems = Check.problems(course, new DesktopMedia()).stream()
                .map(Problem::toString)
                .toList();
        course.files().close();
        assertThat(course.listings())
                .extracting(Course.Listing::title)
                .contains("Lesson")
                .doesNotContain("Private");
        return problems;
    }

    @Test
    void aZipFromWindowsHasBackslashesAnOldCodePageAndLooseCapitals() throws IOException {
        Course course = zip(
                "IBM437",
                Map.of(
                        "Mine\\",
                        "",
                        "Mine\\course.yml",
                        "lessons: [é.md]\r\n",
                        "Mine\\é.md",
                        INCLUDING,
                        "Mine\\Code\\A.TXT",
                        "code",
                        "desktop.ini",
                        ""));
        assertThat(problemsBesideTheLesson(course)).isEmpty();
    }

    @Test
    void aZipFromMacOsHasSplitAccentsAndFilesOfItsOwn() throws IOException {
        Course course = zip(
                "UTF-8",
                Map.of(
                        "Mine/",
                        "",
                        "Mine/course.yml",
                        "lessons: [é.md]",
                        "Mine/e\u0301.md",
                        INCLUDING,
                        "Mine/code/a.txt",
                        "code",
                        "Mine/.DS_Store",
                        "",
                        "__MACOSX/Mine/._course.yml",
                        ""));
        assertThat(problemsBesideTheLesson(course)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"../b.md", "mine/../../b.md", "..\\b.md", "/b.md", "C:\\b.md"})
    void anEntryOutsideTheZipIsReportedAndTheRestOpens(String name) throws IOException {
        Course course = zip("UTF-8", Map.of("mine/a.md", "# Lesson", name, "# Private"));
        assertThat(problemsBesideTheLesson(course))
                .singleElement()
                .asString()
                .startsWith("mine.zip:1: error")
                .contains(name, "outside");
    }

    @Test
    void dotsInAFolderAreReportedByLineAndTheRestOpens() throws IOException {
        Files.writeString(folder.resolve("b.md"), "# Private");
        TestCourse course = new TestCourse(folder.resolve("mine"))
                .with("course.yml", "lessons:\n- a.md\n- ../b.md")
                .with("a.md", "# Lesson\n\n![x](../b.png)\n\n```include\nfile: ../b.md\n```");
        assertThat(problemsBesideTheLesson(course.read()))
                .allMatch(problem -> problem.contains("outside"))
                .map(problem -> problem.split(": ", -1)[0])
                .containsExactly("course.yml:3", "a.md:3", "a.md:6");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void linksOutOfAFolderAreReportedAndTheRestOpens() throws IOException {
        TestCourse other = new TestCourse(folder.resolve("other")).with("a.txt", "# Private");
        TestCourse course = new TestCourse(folder.resolve("mine")).with("a.md", INCLUDING);
        Files.createSymbolicLink(course.folder().resolve("code"), other.folder());
        Files.createSymbolicLink(course.folder().resolve("b.md"), other.folder().resolve("a.txt"));
        assertThat(problemsBesideTheLesson(course.read()))
                .allMatch(problem -> problem.contains("outside"))
                .map(problem -> problem.split(": ", -1)[0])
                .containsExactly("a.md:4", "b.md:1");
    }

    @Test
    void aLinkInAZipIsReportedAndTheRestOpens() throws IOException {
        try (var zip = new ZipArchiveOutputStream(folder.resolve("mine.zip"))) {
            zip.putArchiveEntry(new ZipArchiveEntry("mine/a.md"));
            zip.write("# Lesson".getBytes(StandardCharsets.UTF_8));
            ZipArchiveEntry link = new ZipArchiveEntry("mine/b.md");
            link.setUnixMode(UnixStat.LINK_FLAG | UnixStat.DEFAULT_LINK_PERM);
            zip.putArchiveEntry(link);
            zip.write("../b.md".getBytes(StandardCharsets.UTF_8));
            zip.closeArchiveEntry();
        }
        Course zipped = Course.read(DesktopFiles.at(folder.resolve("mine.zip")));
        assertThat(problemsBesideTheLesson(zipped))
                .containsExactly("mine.zip:1: error: \"mine/b.md\" is a link, so it is not read.");
        assertThat(zipped.listings()).hasSize(1);
    }
}
