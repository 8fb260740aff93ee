package hangtime.lab.checks;

import hangtime.course.code.Given;
import hangtime.course.code.Scenario;
import hangtime.course.code.Trouble;
import hangtime.lab.Program;
import hangtime.lab.checks.Slips.Proof;
import hangtime.lab.child.Source;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds why a check failed by experiment: a mistake is named only if undoing it makes the difference. */
record Diagnosis(Judge judge, Scenario scenario, TrackPair failed) {
    private static final Pattern NUMBER = Pattern.compile("(?<![\\w.])(?:\\d*+\\.)?\\d++");

    /** The pairs are the check at each of its rates. */
    Optional<Trouble> cause(List<TrackPair> pairs) {
        return slip(Proof.MATTERS)
                .or(() -> slip(Proof.MENDS_ALL))
                .or(() -> ConstantErrors.in(judge, scenario, pairs).map(error -> Trouble.at(0, error)))
                .or(() -> slip(Proof.MENDS));
    }

    Optional<Trouble> slip(Proof proof) {
        return Slips.in(judge.student().source(), proof)
                .filter(suspect -> proves(proof, suspect.mended())
                        && suspect.othersMended().stream().noneMatch(code -> proves(proof, code)))
                .map(Slips.Suspect::trouble)
                .findFirst();
    }

    /** The place where a constant's value is typed in place of its name. */
    Optional<Trouble> typedNumber(Given given, double value, String message) {
        Source source = judge.student().source();
        return NUMBER.matcher(source.bare())
                .results()
                .filter(number -> Double.parseDouble(number.group()) == value)
                .limit(Slips.MOST_OF_A_SORT)
                .filter(number -> proves(
                        Proof.MENDS,
                        source.code().substring(0, number.start())
                                + given.javaName()
                                + source.code().substring(number.end())))
                .map(number -> source.trouble(number.start(), number.end(), message))
                .findFirst();
    }

    private boolean proves(Proof proof, String code) {
        Program mended = new Program(code, judge.student().given());
        return judge.trying(mended, failed.settings(), scenario, failed)
                .filter(pair -> switch (proof) {
                    case MATTERS -> !pair.own().equals(failed.own());
                    case MENDS -> pair.agrees();
                    case MENDS_ALL -> pair.agrees() && judge.passes(mended);
                })
                .isPresent();
    }
}
