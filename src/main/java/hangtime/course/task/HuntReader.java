package hangtime.course.task;

import hangtime.course.files.Yaml;
import hangtime.course.quiz.Arithmetic;
import hangtime.course.quiz.QuizReader;
import hangtime.course.sim.SimCard;
import hangtime.course.sim.SimReader;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.bugs.Fault;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads a {@code hunt} block. */
public final class HuntReader {
    private HuntReader() {}

    public static Hunt read(Yaml block) {
        TaskHeader.allow(block, "id", "ask", "sim", "fixes", "hint", "hints", "why");
        QuizReader questions = new QuizReader(Arithmetic.NONE);
        SimCard<?> sim = SimReader.read(block.get("sim"));
        Fault fault = sim.settings().get(JumperSpec.FAULT);
        if (fault.fixes().isEmpty() || sim.lanes().size() > 1) {
            throw block.get("sim")
                    .problem("A hunt needs one jumper with a fault that has fixes, as in \"set: {fault: pogo}\".");
        }
        Map<String, Hunt.Fix> fixes = new LinkedHashMap<>();
        for (Yaml fix : block.get("fixes").items()) {
            Yaml id = fix.allowing("id", "text", "why").get("id");
            Hunt.Fix read = new Hunt.Fix(id.text(), fix.get("text").text(), fix.textOrEmpty("why"), id.as(fault::fix));
            if (fixes.put(read.id(), read) != null) {
                throw id.problem("Two fixes are both \"" + read.id() + "\".");
            }
        }
        Hunt hunt = new Hunt(
                TaskHeader.read(block),
                block.line(),
                block.get("ask").text(),
                new HuntTrials(sim),
                List.copyOf(fixes.values()),
                questions.hints(block),
                block.textOrEmpty("why"));
        if (hunt.tests().isEmpty()) {
            throw block.get("sim").problem("A hunt needs a button with an \"input\" that shows the bug.");
        }
        return hunt;
    }
}
