package hangtime.course.task;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import hangtime.course.quiz.ChoiceKey;
import hangtime.course.quiz.Key;
import hangtime.course.quiz.MatchKey;
import hangtime.course.quiz.NumberKey;
import hangtime.course.quiz.RangeKey;
import hangtime.course.quiz.TextKey;
import hangtime.course.sim.SimCard;
import hangtime.engine.Assignment;
import hangtime.engine.Parameter;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * Sums up everything that decides a task's marks, and none of its wording. Two tasks with one digest give any answer
 * the same credit. Digests are stored with attempts, so whatever goes into one must not depend on the computer.
 * A release that marks a kind of task differently must change that kind's word here, so that earlier marks stand.
 */
final class MarkingDigest {
    private MarkingDigest() {}

    static String of(Key key) {
        return digest(key.accept(new KeyRules()));
    }

    static String of(Sketch sketch) {
        return digest(
                List.of("sketch", sketch.seconds(), sketch.low(), sketch.high(), sketch.truth(), sketch.tolerance()));
    }

    static String of(Goals<?> goals) {
        List<?> each = goals.goals().stream()
                .map(goal -> List.of(
                        goal.measure().name(),
                        goal.wallX(),
                        goal.atLeast(),
                        goal.atMost(),
                        goal.input().write()))
                .toList();
        return digest(List.of(
                "goals",
                rulesOf(goals.sim()),
                inAnyOrder(goals.sim().controls().stream().map(Parameter::name)),
                each));
    }

    static String of(Hunt hunt) {
        String tests = inAnyOrder(hunt.tests().stream()
                .map(test -> List.of(written(test.assignments()), test.input().write())));
        return digest(List.of(
                "hunt",
                rulesOf(hunt.sim()),
                tests,
                inAnyOrder(hunt.fixes().stream().map(Hunt.Fix::id))));
    }

    private static List<?> rulesOf(SimCard<?> sim) {
        String settings = inAnyOrder(sim.settings().values().keySet().stream()
                .map(parameter -> List.of(parameter.name(), sim.settings().write(parameter))));
        return List.of(
                sim.spec().name(), settings, inAnyOrder(sim.lanes().stream().map(lane -> written(lane.assignments()))));
    }

    private static List<String> written(List<Assignment<?>> assignments) {
        return assignments.stream().map(Assignment::write).toList();
    }

    private static String inAnyOrder(Stream<?> parts) {
        return parts.map(Object::toString).sorted().collect(joining("\n"));
    }

    private static String digest(List<?> rules) {
        return UUID.nameUUIDFromBytes(rules.toString().getBytes(UTF_8)).toString();
    }

    private static final class KeyRules implements Key.Visitor<List<?>> {
        @Override
        public List<?> choice(ChoiceKey key) {
            return List.of(
                    "choice",
                    key.several(),
                    inAnyOrder(key.options().stream()
                            .map(option -> List.of(
                                    option.id(),
                                    option.correct(),
                                    option.credit().orElse(Double.NaN)))));
        }

        @Override
        public List<?> number(NumberKey key) {
            return List.of("number", key.answer(), key.within().around(key.answer()), key.unit());
        }

        @Override
        public List<?> range(RangeKey key) {
            return List.of(
                    "range",
                    key.unit(),
                    key.ranges().stream()
                            .map(range -> List.of(
                                    range.low().doubleValue(),
                                    range.high().doubleValue(),
                                    range.outcome().credit()))
                            .toList());
        }

        @Override
        public List<?> text(TextKey key) {
            return List.of(
                    "text",
                    key.caseSensitive(),
                    key.expected().stream()
                            .map(one -> List.of(one.pattern(), one.outcome().credit()))
                            .toList());
        }

        @Override
        public List<?> match(MatchKey key) {
            return List.of("match", inAnyOrder(key.pairs().stream().map(pair -> List.of(pair.id(), pair.match()))));
        }
    }
}
