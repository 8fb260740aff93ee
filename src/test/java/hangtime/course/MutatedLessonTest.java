package hangtime.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;

class MutatedLessonTest {
    private static final String LESSON = """
            ---
            id: g
            title: "Gravity"
            ---
            # Fall **fast** at $v = gt$, [see](#fall) ![x](x.png)
            > [!TIP]
            > - a <kbd>b</kbd>

            | a | b |
            | - | - |

            <details><summary>Why</summary>

            ```sim
            use: jumper
            set: {gravity: 500, level: ledge}
            buttons: [moon, {label: Go, input: "0:+jump"}]
            ```
            </details>

            ```quiz
            id: n
            ask: "What is {{h / t}}?"
            vary: {h: [1, 2], t: {from: 1, to: 3, step: 0.5}}
            answer: 2 * h / t^2 + sqrt(h)
            within: 2%
            ```
            ```quiz
            id: c
            ask: Which?
            choices: [a, {text: b, correct: true}]
            ```
            ```include
            file: a.md
            ```
            """;
    private static final List<String> PIECES = List.of(
            "\n|\n\n|$|$$|```|: |- |[|]|{|}|(|)|\"|'|\\|\\U|\\x|\\UFFFFFFFF|&a |*a|!!int |!|? |<<: |%|#|,|\t|<!--|</details>|---|0|1e308|-|^|²|😀|\u2028|\0"
                    .split("\\|", -1));

    private Path folder;

    @BeforeProperty
    void makeFolder() throws IOException {
        folder = Files.createTempDirectory("lesson");
    }

    @AfterProperty
    void removeFolder() throws IOException {
        Files.deleteIfExists(folder.resolve("a.md"));
        Files.delete(folder);
    }

    @Property(seed = "1", tries = 400)
    void anySlipIsAtWorstAProblemOnALineOfTheFile(@ForAll long seed) {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder(LESSON);
        for (int edits = 1 + random.nextInt(5); edits > 0; edits--) {
            int at = random.nextInt(text.length());
            text.replace(
                    at,
                    at + random.nextInt(4),
                    random.nextInt(4) == 0 ? "" : PIECES.get(random.nextInt(PIECES.size())));
        }
        long lines = text.toString().lines().count();
        assertThat(new TestCourse(folder).with("a.md", text.toString()).problems())
                .as("%s", text)
                .allMatch(problem -> problem.line() >= 1 && problem.line() <= lines + 1);
    }
}
