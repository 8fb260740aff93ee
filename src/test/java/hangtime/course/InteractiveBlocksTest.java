package hangtime.course;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.course.sim.Shortcut;
import hangtime.course.sim.SimCard;
import hangtime.course.task.JournalPrompt;
import hangtime.course.task.Quiz;
import hangtime.course.task.TaskHeader;
import hangtime.engine.Experiment;
import hangtime.engine.Lane;
import hangtime.engine.Parameter;
import hangtime.sims.Trial;
import hangtime.sims.launch.Launch;
import hangtime.text.Scale;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InteractiveBlocksTest {
    private final TestCourse course;

    InteractiveBlocksTest(@TempDir Path folder) {
        course = new TestCourse(folder);
    }

    @Test
    void aSimBlockSetsOutItsCard() {
        SimCard<?> card = course.lesson("""
                ```sim
                use: launch
                preset: moon
                set: {speed: 300}
                buttons: [mars, {label: Hard, set: {speed: 900}}]
                controls: [angle]
                compare: [{label: Light}, {label: Heavy, set: {mass: 10}}]
                units: metres
                ```
                """).all(Block.Sim.class).get(0).card();
        assertThat(card.settings()).isEqualTo(Trial.settings(Launch.SPEC, "gravity=162 speed=300"));
        assertThat(card.buttons()).extracting(Shortcut::label).containsExactly("Mars", "Hard");
        assertThat(card.controls()).extracting(Parameter::name).containsExactly("angle");
        assertThat(card.lanes()).extracting(Lane::label).containsExactly("Light", "Heavy");
        assertThat(card.scale()).isEqualTo(Scale.METRES);
    }

    @Test
    void aWorldButtonKeepsTheLessonsOwnSettings() {
        SimCard<?> card = course.lesson("```sim\nuse: jumper\nset: {air-jumps: 2}\nbuttons: [earth, moon]\n```")
                .all(Block.Sim.class)
                .get(0)
                .card();
        Experiment<?> experiment = card.newExperiment();
        card.buttons().get(1).applyTo(experiment);
        assertThat(experiment.settings()).isEqualTo(Trial.settings(card.spec(), "moon air-jumps=2"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sim     | use: lanch                                  | 6 | Did you mean "launch"?
            sim     | use: launch;set:;  speed: 1;  gravty: 2     | 9 | Did you mean "gravity"?
            sim     | use: launch;buttons: [mon]                  | 7 | Did you mean "moon"?
            sim     | use: launch;contrls: [speed]                | 7 | Did you mean "controls"?
            sim     | use: launch;set: {angle: 500}               | 7 | 90 to 180
            sim     | use: jumper;set: {level: ledge, ceiling: 99} | 7 | too low
            journal | id: a;ask: "Why?                            | 7 | never closes
            journal | ask: "\\UFFFFFFFF"                           | 6 | backslash
            journal | id: a;ask: b;ask: c                         | 8 | given twice
            journal | ask: b                                      | 6 | "id" is missing
            quiz    | id: a;ask: b;choices: [x, y]                | 8 | No choice is marked
            quiz    | id: a;ask: b;answer: 2 * h                  | 8 | cannot be worked out
            include | file: ../secret.txt                         | 6 | outside the course
            include | file: /secret.txt                           | 6 | outside the course
            include | file: C:\\secret.txt                        | 6 | outside the course
            """)
    void aBrokenBlockNamesItsLineAndSparesTheRest(String kind, String lines, int line, String message) {
        Lesson lesson =
                course.lesson("---\nid: x\n---\n\n```" + kind + "\n" + lines.replace(';', '\n') + "\n```\nAfter");
        course.reports("a.md:" + line + ": error", message);
        assertThat(lesson.blocks()).hasExactlyElementsOfTypes(Block.Broken.class, Block.Paragraph.class);
    }

    @Test
    void twoTasksCannotShareAnId() {
        assertThat(course.lesson("```journal\nid: a\nask: Why?\n```\n".repeat(2))
                        .tasks())
                .containsExactly(new JournalPrompt(new TaskHeader("a", false, List.of()), "Why?", ""));
        course.reports("a.md:6: error", "already used on line 2");
    }

    @Test
    void aMisspeltKindOfBlockGetsTheNearestOne() {
        course.with("a.md", "```quizz\nask: Why?\n```").reports("a.md:1: warning", "Did you mean \"quiz\"?");
    }

    @Test
    void anIncludeShowsOnePartAndKeepsTheWholeProgram() {
        course.with("code/A.java", "class A {\n    // part: field\n    int x;\n    // end: field\n}\n");
        assertThat(course.lesson("```include\nfile: code/A.java\npart: field\n```")
                        .blocks())
                .containsExactly(new Block.Code("java", "int x;", "A.java", "class A {\n    int x;\n}"));
    }

    @Test
    void aRareDrawThatBreaksIsReportedAndNeverPosed() {
        Quiz quiz = course.lesson("```quiz\nid: a\nask: b\nvary: {x: {from: 0, to: 100}}\nanswer: 1 / (x - 50)\n```")
                .tasks(Quiz.class)
                .get(0);
        course.reports("a.md:5: error", "x = 50");
        assertThat(quiz.pose(50)).isEqualTo(quiz.pose(0));
    }
}
