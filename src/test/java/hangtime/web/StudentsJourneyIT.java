package hangtime.web;

import static hangtime.web.Visit.block;
import static org.assertj.core.api.Assertions.assertThat;

import hangtime.classroom.handin.HandInReader;
import hangtime.course.Course;
import hangtime.course.task.Sketch;
import hangtime.io.course.DesktopFiles;
import hangtime.journal.Attempt;
import hangtime.journal.Entry;
import hangtime.journal.Work;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** The built-in course, opened from a disk. */
class StudentsJourneyIT {
    @TempDir
    static Path folder;

    private static String site;

    @BeforeAll
    static void publish() {
        Chromium.assumeInstalled("the journeys through a published site");
        site = Visit.publish(Course.read(DesktopFiles.builtIn()), folder.resolve("site"));
    }

    @Test
    void aStudentDoesALessonWithAMouseAndKeysAndHandsItIn() throws IOException {
        try (Visit amy = new Visit(folder)) {
            amy.open(site);
            amy.click(block("same-throw"), "Jupiter");
            // 500 px/s at 60° under 2479 px/s² peaks at 433² / (2 × 2479) = 37.8 px, less half a step's rise of 1.8 px.
            amy.sees(block("same-throw") + " .spoken", "It rose to 36.0 px");

            amy.go("lesson/gravity/predict-mass");
            amy.sees("main", "The explanation appears when you have predicted");
            amy.click(block("predict-mass"), "They land at the same moment");
            amy.click(block("predict-mass"), "Lock it in");
            amy.sees(block("predict-mass"), "As you predicted");

            amy.go("lesson/gravity/sketch-vy");
            amy.find(block("sketch-vy") + " .sketch")
                    .sendKeys(Keys.ARROW_RIGHT.toString().repeat(Sketch.POINTS));
            amy.click(block("sketch-vy"), "Lock it in");
            amy.sees(block("sketch-vy"), "Not what you predicted");

            amy.go("lesson/gravity/next-step");
            amy.type(block("next-step") + " .answer", "5", Keys.ENTER);
            amy.sees(block("next-step"), "Not yet");
            amy.type(block("next-step") + " .answer", stepFrom(amy.text(block("next-step"))), Keys.ENTER);
            amy.sees(block("next-step"), "First try: wrong · Latest: right");

            amy.go("lesson/terminal-velocity");
            amy.centred("a.term").click();
            amy.sees("dialog", "Whole glossary");
            new Actions(amy.browser).sendKeys(Keys.ESCAPE).perform();
            amy.go("lesson/gravity/learning-journal");
            amy.type(".prompt textarea", "It is <b>still</b> pulled.");
            amy.sees(".prompt .save-status", "Saved");

            amy.reload();
            assertThat(amy.find(".prompt textarea").getDomProperty("value")).isEqualTo("It is <b>still</b> pulled.");
            amy.sees(".lesson-row[aria-current=page]", "4 of 9 done");
            assertThat(amy.find("main .katex math").getDomProperty("namespaceURI"))
                    .endsWith("MathML");

            amy.go("review");
            amy.type("main .answer", stepFrom(amy.text("main .quiz")), Keys.ENTER);
            amy.click("main", "Finish");
            amy.sees("main", "1 of 1 right first time");

            amy.go("lesson/bug-hunt");
            amy.click(".hunt", "Run this fix");
            amy.find(".hunt .problem:not(:empty)");
            amy.centred(".hunt .choice").click();
            amy.click(".hunt", "Run this fix");
            amy.sees(".hunt", "1 attempt");

            Work work = HandInReader.read(amy.handIn("Amy Lin"))
                    .portfolio()
                    .courses()
                    .get(0);
            assertThat(work.attempts())
                    .extracting(Attempt::correct)
                    .hasSize(6)
                    .startsWith(true, false, false, true, true);
            assertThat(work.entries()).extracting(Entry::text).containsExactly("It is <b>still</b> pulled.");
        }
    }

    @Test
    void aPhoneDrawsAndPlaysByTouch() throws IOException {
        try (Visit ben = new Visit(folder)) {
            ben.sized(360, 700, true);
            ben.open(site + "#/lesson/gravity/sketch-vy");
            WebElement graph = ben.centred(block("sketch-vy") + " .sketch");
            Object scrolled = ben.run("return scrollY;");
            // The axes run from 1000 down to -1000, and vy goes from -700 to 700.
            ben.touch("touchStart", ben.pointOf(graph, 54 / 420.0, (38 + 0.85 * 164) / 230));
            ben.touch("touchMove", ben.pointOf(graph, 226 / 420.0, (38 + 0.5 * 164) / 230));
            ben.touch("touchMove", ben.pointOf(graph, 398 / 420.0, (38 + 0.15 * 164) / 230));
            ben.touch("touchEnd");
            assertThat(ben.run("return scrollY;")).isEqualTo(scrolled);
            ben.tap(ben.control(block("sketch-vy"), "Lock it in"));
            ben.sees(block("sketch-vy"), "As you predicted");

            ben.go("playground/jumper");
            ben.centred(".pad");
            double[] right = ben.pointOf(ben.find(".pad-right"), 0.5, 0.5);
            double[] jump = ben.pointOf(ben.find(".pad-jump"), 0.5, 0.5);
            ben.touch("touchStart", right);
            ben.touch("touchStart", right[0], right[1], jump[0], jump[1]);
            ben.find(".pad-right.held ~ .pad-jump.held");
            ben.until("a jump", () -> !ben.text(".reading").startsWith("0.0"));
            ben.touch("touchEnd");
            ben.sees(".sim-card > .spoken", "came to rest");
            assertThat(ben.browser.findElements(By.cssSelector(".held"))).isEmpty();
        }
    }

    @Test
    void aGamepadPlaysAndDraws() throws IOException {
        try (Visit cara = new Visit(folder)) {
            cara.beforeEachPage(
                    "window.pad = {axes: [0, 0], buttons: Array.from({length: 16}, () => ({pressed: false}))}; navigator.getGamepads = () => [pad];");
            cara.open(site + "#/playground/jumper");
            cara.run("dispatchEvent(new Event('gamepadconnected')); pad.buttons[0].pressed = true;");
            cara.sees(".sim-card > .spoken", "came to rest");
            cara.run("pad.buttons[0].pressed = false;");

            cara.go("lesson/gravity/sketch-vy");
            cara.run("pad.axes[0] = 1;");
            cara.sees(block("sketch-vy") + " .sketch-field", "At 1.4 s");
        }
    }

    @Test
    void tabbingAlongTheTopBarLeavesThePageWhereItIs() throws IOException {
        try (Visit student = new Visit(folder)) {
            student.open(site);
            student.readToTheEnd();
            Object place = student.run(
                    "scrollTo(0, 1500); document.querySelector('#outline-button').focus({preventScroll: true}); return scrollY;");

            new Actions(student.browser).sendKeys(Keys.TAB, Keys.TAB).perform();

            student.find(".top-bar .present:focus");
            assertThat(student.run("return scrollY;")).isEqualTo(place);
        }
    }

    @Test
    void aTeacherPresentsALessonAndNothingIsSaved() throws IOException {
        try (Visit teacher = new Visit(folder)) {
            teacher.open(site);
            teacher.click(".top-bar", "Present");
            teacher.sees(".slide-foot", "1 / ");
            clickOnUntil(teacher, "document.querySelector('.tally')");
            new Actions(teacher.browser).sendKeys("22").perform();
            teacher.sees(".option:nth-child(2) .tally", "2");
            // A French keyboard types its digits with Shift.
            teacher.run(
                    "document.body.dispatchEvent(new KeyboardEvent('keydown', {key: '2', code: 'Digit2', shiftKey: true, bubbles: true}));");
            teacher.sees(".option:nth-child(2) .tally", "3");
            teacher.sees(".slide-foot", "Alt undoes");
            new Actions(teacher.browser)
                    .keyDown(Keys.ALT)
                    .sendKeys("2")
                    .keyUp(Keys.ALT)
                    .perform();
            teacher.sees(".option:nth-child(2) .tally", "2");
            new Actions(teacher.browser)
                    .keyDown(Keys.SHIFT)
                    .sendKeys("2")
                    .keyUp(Keys.SHIFT)
                    .perform();
            teacher.sees(".option:nth-child(2) .tally", "1");
            new Actions(teacher.browser).sendKeys("b").perform();
            teacher.find(".presenter.blank");
            clickOnUntil(teacher, "document.querySelector('.slide-foot .main').textContent === 'Next lesson'");
            new Actions(teacher.browser).sendKeys(Keys.ESCAPE).perform();

            teacher.sees("main h1", "Why falling speeds up");
            assertThat(HandInReader.read(teacher.handIn("Ms Ito"))
                            .portfolio()
                            .courses()
                            .get(0)
                            .isEmpty())
                    .isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource({"MacIntel, Run (⌘Enter)", "Win32, Run (Ctrl+Enter)"})
    void keysAreNamedAsTheComputerNamesThem(String platform, String run) throws IOException {
        try (Visit visit = new Visit(folder)) {
            visit.beforeEachPage("Object.defineProperty(navigator, 'platform', {value: '%s'});".formatted(platform));
            visit.open(site + "#/lesson/gravity/write-gravity");
            assertThat(visit.control(Visit.block("write-gravity"), "Run").getDomAttribute("title"))
                    .isEqualTo(run);
        }
    }

    private static void clickOnUntil(Visit teacher, String reached) {
        assertThat(teacher.run(
                        "for (let left = 200; left && !(%1$s); left--) dispatchEvent(new KeyboardEvent('keydown', {key: 'PageDown', code: 'PageDown'})); return !!(%1$s);"
                                .formatted(reached)))
                .isEqualTo(true);
    }

    /** With gravity 1000 and a step of 0.1 s, vy gains 100, and y gains a tenth of the new vy. */
    private static String stepFrom(String question) {
        Matcher start = Pattern.compile("vy is (\\d+) px/s and y is (\\d+) px").matcher(question);
        assertThat(start.find()).isTrue();
        return String.valueOf(Integer.parseInt(start.group(2)) + (Integer.parseInt(start.group(1)) + 100) / 10);
    }
}
