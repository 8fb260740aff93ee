package hangtime.web;

import static hangtime.web.Visit.block;
import static org.assertj.core.api.Assertions.assertThat;

import hangtime.classroom.handin.HandInReader;
import hangtime.course.Course;
import hangtime.io.course.DesktopFiles;
import hangtime.journal.Attempt;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** A student does the first exercise on a published site. */
class WorkbenchIT {
    private static final String BENCH = block("write-gravity");
    private static final String CODE = BENCH + " textarea";
    private static final String RESULTS = BENCH + " .results";
    private static final String STEP = "void step(Body body, Buttons buttons, double dt) {\n";

    private Visit visit;

    @BeforeEach
    void openTheExercise(@TempDir Path folder) throws IOException {
        Chromium.assumeInstalled("the test of an exercise in a browser");
        String site = Visit.publish(Course.read(DesktopFiles.builtIn()), folder.resolve("site"));
        visit = new Visit(folder);
        visit.open(site + "#/lesson/gravity/write-gravity");
        visit.find(CODE);
    }

    @AfterEach
    void close() {
        if (visit != null) {
            visit.close();
        }
    }

    @Test
    void codeIsWrittenCheckedStoppedAndKept() throws IOException {
        assertThat(visit.run("return document.querySelectorAll('script[src^=lab]').length;"))
                .as("the compiler waits for the first use of an editor")
                .isEqualTo(0L);

        write("body.vy += GRAVITY * dt\n}");
        visit.click(BENCH, "Run");
        visit.sees(RESULTS, "Line 2");
        assertThat(visit.text(BENCH + " .faulty-line")).contains("GRAVITY");

        write("while (true) {}\n}");
        visit.click(BENCH, "Run");
        visit.sees(RESULTS, "loop");
        visit.sees(BENCH + " .save-status", "Saved");

        visit.reload();
        assertThat(visit.find(CODE).getDomProperty("value")).isEqualTo(STEP + "    while (true) {}\n}");
        write(
                "body.vy += GRAVITY * dt;\nbody.y += body.vy * dt;\nif (body.y >= FLOOR) {\nbody.y = FLOOR; body.vy = 0; body.grounded = true;\n}\n}");
        visit.click(BENCH, "Check");
        visit.sees(RESULTS, "pass");

        assertThat(HandInReader.read(visit.handIn("Amy Lin"))
                        .portfolio()
                        .courses()
                        .get(0)
                        .attempts())
                .singleElement()
                .matches(Attempt::correct);
    }

    @Test
    void aRunTakesTheKeyboardUnlessTheStudentHasGoneOnToOtherText() {
        visit.readToTheEnd();
        WebElement journal = visit.find(block("explain-the-top") + " textarea");

        // Both fall in one turn of the page's thread, so the run cannot start between them.
        visit.run("arguments[0].click(); arguments[1].focus();", visit.control(BENCH, "Run"), journal);
        visit.until("the run", () -> !visit.text(BENCH).contains("Compiling"));
        assertThat(visit.browser.switchTo().activeElement()).isEqualTo(journal);

        for (String from : List.of(CODE, BENCH + " .beside [type=range]")) {
            visit.centred(from).sendKeys(Keys.chord(Keys.CONTROL, Keys.ENTER));
            visit.find(BENCH + " .beside :focus:not(input)");
        }
    }

    private void write(String body) {
        visit.centred(CODE).sendKeys(Keys.chord(Keys.CONTROL, "a"), STEP, body);
    }
}
