package hangtime.lab.checks;

import hangtime.engine.Assignment;
import hangtime.engine.BadInputException;
import hangtime.engine.Numbers;
import hangtime.engine.Settings;
import hangtime.lab.Given;
import hangtime.lab.Lab;
import hangtime.lab.LabSimulator;
import hangtime.lab.Program;
import hangtime.lab.child.Frame;
import hangtime.lab.child.Reply;
import hangtime.lab.child.Request;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.Jumper;
import hangtime.sims.jumper.controller.JumperState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Runs a student's program and the solution through an exercise's checks. It waits on the lab, so keep it off the window's thread. */
public final class Judge {
    /** A program did not get to the end of its input. */
    static final class Stopped extends Exception {
        final transient Reply reply;
        final transient Settings settings;

        Stopped(Reply reply, Settings settings) {
            this.reply = reply;
            this.settings = settings;
        }
    }

    private final Lab lab;
    private final Program student;
    private final Program solution;
    private final boolean exact;

    public Judge(Lab lab, Program student, Program solution, boolean exact) {
        this.lab = lab;
        this.student = student;
        this.solution = solution;
        this.exact = exact;
    }

    /** Stops at the first check that the program cannot finish, so that an endless loop costs its time limit once. */
    public Report judge(List<Scenario> scenarios) {
        Reply loaded =
                lab.run(student.startUnder(scenarios.get(0).settings()), "").join();
        if (loaded.failed()) {
            return new Report(List.of(), loaded.troubles());
        }
        List<Result> results = new ArrayList<>();
        for (Scenario scenario : scenarios) {
            try {
                results.add(judge(scenario));
            } catch (Stopped stopped) {
                double seconds = stopped.reply.frames().size() / stopped.settings.get(LabSimulator.RATE);
                results.add(new Result(
                        scenario,
                        stopped.settings,
                        "Your code stopped"
                                + (stopped.reply.fatal() ? "." : " after " + Numbers.rounded(seconds, 2) + " s.")));
                return new Report(results, stopped.reply.troubles());
            }
        }
        return new Report(results, List.of());
    }

    private Result judge(Scenario scenario) throws Stopped {
        List<Pair> pairs = new ArrayList<>();
        for (int rate : scenario.rates()) {
            pairs.add(pair(scenario, scenario.at(rate)));
        }
        Optional<Pair> failed = pairs.stream().filter(pair -> !pair.agrees()).findFirst();
        if (failed.isPresent()) {
            String explanation = Slips.in(this, scenario, pairs)
                    .orElseGet(() -> new Symptoms(scenario, pairs, failed.get(), student.given()).explain());
            return new Result(scenario, failed.get().settings(), (explanation + " " + scenario.advice()).strip());
        }
        Settings finest = scenario.at(Collections.max(scenario.rates()));
        for (Given given : student.given()) {
            Settings varied = JumperSpec.SPEC.apply(finest, List.of(Assignment.of(given.quantity(), given.other())));
            Pair pair = pair(scenario, varied);
            if (!pair.agrees()) {
                return new Result(scenario, varied, onlyFitsTheExample(scenario, given, pair));
            }
        }
        return new Result(scenario, pairs.get(0).settings(), "");
    }

    private String onlyFitsTheExample(Scenario scenario, Given given, Pair pair) {
        String name = "`" + given.javaName() + "`";
        return "It works while " + name + " is "
                + Numbers.brief(scenario.settings().get(given.quantity())) + ", but not when it is "
                + Numbers.brief(given.other()) + ". " + Symptoms.difference(pair)
                + " Is there a number in your code that only fits the example? Work it out from "
                + name + " instead.";
    }

    List<Given> given() {
        return student.given();
    }

    /** Whether the student's program would do what the solution does, if it alone were given other constants. */
    boolean wouldAgree(Scenario scenario, Pair pair, Settings pretended) {
        try {
            return new Pair(pretended, track(student, scenario, pretended), pair.right(), exact)
                    .firstStray()
                    .isEmpty();
        } catch (Stopped notThatEither) {
            return false;
        }
    }

    private Pair pair(Scenario scenario, Settings settings) throws Stopped {
        Track right;
        try {
            right = track(solution, scenario, settings);
        } catch (Stopped broken) {
            throw new BadInputException("This exercise's own solution does not run. "
                    + broken.reply.troubles().get(0));
        }
        return new Pair(settings, track(student, scenario, settings), right, exact);
    }

    private Track track(Program program, Scenario scenario, Settings settings) throws Stopped {
        Request.Start start = program.startUnder(settings);
        Reply reply = lab.run(start, scenario.buttons(start.rate())).join();
        if (reply.failed()) {
            throw new Stopped(reply, settings);
        }
        JumperState first = Jumper.of(JumperSpec.tuning(settings)).start();
        List<Frame> frames = new ArrayList<>(List.of(new Frame(first.x(), first.height(), 0, 0, first.onGround())));
        frames.addAll(reply.frames());
        return new Track(frames, start.rate());
    }
}
