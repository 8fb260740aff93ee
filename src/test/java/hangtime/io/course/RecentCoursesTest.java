package hangtime.io.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecentCoursesTest {
    @TempDir
    Path folder;

    @Test
    void theNewestEightAreKeptOnceEach() {
        for (int n : new int[] {1, 2, 3, 4, 5, 6, 7, 8, 9, 5}) {
            new RecentCourses(folder).add(folder.resolve("course " + n));
        }
        assertThat(new RecentCourses(folder).read())
                .isEqualTo(IntStream.of(5, 9, 8, 7, 6, 4, 3, 2)
                        .mapToObj(n -> folder.resolve("course " + n))
                        .toList());
    }

    @Test
    void damagedLinesAreLeftOut() throws IOException {
        Files.writeString(folder.resolve("recent-courses.txt"), "\nnot a path\r\n" + folder + "\r\n");
        assertThat(new RecentCourses(folder).read()).containsExactly(folder);
    }

    @Test
    void aDataFolderThatCannotBeWrittenStopsNothing() throws IOException {
        assertThat(new RecentCourses(Files.createFile(folder.resolve("file"))).add(folder))
                .containsExactly(folder);
    }
}
