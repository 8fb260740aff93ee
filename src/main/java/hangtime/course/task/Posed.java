package hangtime.course.task;

import static java.util.stream.Collectors.joining;

import hangtime.course.quiz.ChoiceKey;
import hangtime.course.quiz.Key;
import hangtime.course.quiz.MatchKey;
import hangtime.course.quiz.Question;
import hangtime.course.quiz.Verdict;
import hangtime.engine.Assignment;
import hangtime.text.PlainText;
import hangtime.text.Scale;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A task of any kind that takes an answer, with one draw of its numbers.
 *
 * @param ask the wording, in Markdown
 * @param options the ids of whatever there is to choose from, in the author's order
 * @param marking gives the {@link MarkingDigest}
 * @param reader gives a stored answer as a person would read it, in Markdown
 */
public record Posed(
        long seed,
        Map<String, Double> numbers,
        String ask,
        List<String> options,
        Supplier<String> marking,
        UnaryOperator<String> reader,
        Function<String, Verdict> marker) {

    /** Nothing for an exercise or a journal prompt, which are not marked from the course. */
    public static Optional<Posed> of(Task task, long seed) {
        return task.accept(new Poser(seed));
    }

    /** Marks a stored answer, or throws a {@link BadInputException} for something that is no answer to this task. */
    public Verdict mark(String answer) {
        return marker.apply(answer);
    }

    public String show(String answer) {
        return reader.apply(answer);
    }

    private record Poser(long seed) implements Task.Visitor<Optional<Posed>> {
        @Override
        public Optional<Posed> quiz(Quiz quiz) {
            Question question = quiz.inAuthorsOrder(seed);
            return keyed(quiz.variables().draw(seed).values(), question.ask(), question.key(), question::mark);
        }

        @Override
        public Optional<Posed> prediction(Prediction prediction) {
            if (prediction.guess() instanceof Sketch sketch) {
                return Optional.of(new Posed(
                        seed,
                        Map.of(),
                        prediction.ask(),
                        List.of(),
                        () -> MarkingDigest.of(sketch),
                        answer -> outline(sketch, answer),
                        prediction::mark));
            }
            return keyed(Map.of(), prediction.ask(), prediction.guess().asKey().orElseThrow(), prediction::mark);
        }

        @Override
        public Optional<Posed> challenge(Challenge challenge) {
            Puzzle puzzle = challenge.pose(seed);
            Map<String, Double> numbers = challenge.variables().draw(seed).values();
            if (puzzle.aim() instanceof Goals<?> goals) {
                String ask = goals.describe().stream()
                        .map(goal -> "- " + goal)
                        .collect(joining("\n", puzzle.ask() + "\n\n", ""));
                return Optional.of(new Posed(
                        seed,
                        numbers,
                        ask,
                        List.of(),
                        () -> MarkingDigest.of(goals),
                        answer -> settingsIn(goals, answer),
                        puzzle::mark));
            }
            return keyed(numbers, puzzle.ask(), ((Aim.Measurement) puzzle.aim()).key(), puzzle::mark);
        }

        @Override
        public Optional<Posed> hunt(Hunt hunt) {
            List<String> fixes = hunt.fixes().stream().map(Hunt.Fix::id).toList();
            return Optional.of(new Posed(
                    seed,
                    Map.of(),
                    hunt.ask(),
                    fixes,
                    () -> MarkingDigest.of(hunt),
                    fix -> hunt.fix(fix).text(),
                    hunt::mark));
        }

        @Override
        public Optional<Posed> exercise(Exercise exercise) {
            return Optional.empty();
        }

        @Override
        public Optional<Posed> prompt(JournalPrompt prompt) {
            return Optional.empty();
        }

        private Optional<Posed> keyed(
                Map<String, Double> numbers, String ask, Key key, Function<String, Verdict> marker) {
            return Optional.of(
                    new Posed(seed, numbers, ask, optionsOf(key), () -> MarkingDigest.of(key), key::show, marker));
        }
    }

    private static List<String> optionsOf(Key key) {
        Stream<String> ids = Stream.empty();
        if (key instanceof ChoiceKey choice) {
            ids = choice.options().stream().map(ChoiceKey.Option::id);
        } else if (key instanceof MatchKey match) {
            ids = Stream.concat(
                    match.pairs().stream().flatMap(pair -> Stream.of(pair.id(), pair.match())),
                    match.distractors().stream());
        }
        return ids.map(id -> id.replaceAll("\\R", " ")).toList();
    }

    private static String outline(Sketch sketch, String answer) {
        double[] drawn = Sketch.read(answer);
        return "A line from %s, through %s halfway, to %s"
                .formatted(IntStream.of(0, drawn.length / 2, drawn.length - 1)
                        .mapToObj(point -> sketch.unit().format(drawn[point], sketch.scale()))
                        .toArray());
    }

    private static String settingsIn(Goals<?> goals, String answer) {
        return PlainText.asMarkdown(goals.assignments(answer).stream()
                .map(setting -> describe(setting, goals.sim().scale()))
                .collect(joining(", ")));
    }

    private static <T> String describe(Assignment<T> setting, Scale scale) {
        return setting.parameter().label() + " " + setting.parameter().show(setting.value(), scale);
    }
}
