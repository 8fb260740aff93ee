package hangtime.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SlideTest {
    private static final List<String> PIECES = List.of(
            "## Heading #",
            "Short #.",
            "Long #" + " words".repeat(70),
            "> [!TIP]\n> Tip #",
            "```java\nint a#;\n```",
            "```sim\nuse: fall\ntitle: Sim #\n```",
            "```journal\nid: j#\nask: Why #?\n```");

    private final TestCourse course;

    SlideTest(@TempDir Path folder) {
        course = new TestCourse(folder);
    }

    @Test
    void everyBlockIsShownOnceAndInOrderAndEachSimulatorAlone() {
        Random random = new Random(1);
        for (int draw = 0; draw < 40; draw++) {
            Lesson lesson = course.lesson(String.join(
                    "\n\n",
                    IntStream.range(0, 15)
                            .mapToObj(i -> PIECES.get(random.nextInt(PIECES.size()))
                                    .replaceAll("(?<!^#?)#", String.valueOf(i)))
                            .toList()));
            List<Slide> slides = Slide.of(lesson);
            assertThat(slides.stream().flatMap(slide -> slide.blocks().stream()).toList())
                    .isEqualTo(lesson.blocks().stream()
                            .filter(block -> !(block instanceof Block.Heading))
                            .toList());
            assertThat(slides)
                    .extracting(Slide::section)
                    .containsAll(lesson.all(Block.Heading.class).stream()
                            .map(Block::words)
                            .toList());
            for (Slide slide : slides) {
                assertThat(slide.blocks())
                        .isEqualTo(lesson.blocks()
                                .subList(
                                        slide.firstBlock(),
                                        slide.firstBlock() + slide.blocks().size()));
                assertThat(slide.blocks().size() == 1 || slide.blocks().stream().noneMatch(Block.Sim.class::isInstance))
                        .isTrue();
            }
        }
    }

    @Test
    void theLessonsOwnTitleGetsNoEmptySlide() {
        assertThat(Slide.of(course.lesson("# Title\n\n## First\n\nText.\n")))
                .extracting(Slide::section)
                .containsExactly("First");
    }

    @Test
    void anEmptyLessonStillHasASlide() {
        assertThat(Slide.of(course.lesson(""))).hasSize(1);
    }
}
