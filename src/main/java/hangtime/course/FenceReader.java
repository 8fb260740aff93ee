package hangtime.course;

import hangtime.course.files.Yaml;
import hangtime.course.quiz.Quiz;
import hangtime.course.quiz.QuizReader;
import hangtime.course.sim.SimCard;
import hangtime.course.sim.SimReader;
import hangtime.course.task.Challenge;
import hangtime.course.task.ChallengeReader;
import hangtime.course.task.Exercise;
import hangtime.course.task.ExerciseReader;
import hangtime.course.task.Hunt;
import hangtime.course.task.HuntReader;
import hangtime.course.task.Prediction;
import hangtime.course.task.PredictionReader;
import hangtime.text.BadInputException;
import hangtime.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Reads the fenced blocks of one lesson. Those that Hangtime knows hold YAML, and the rest are code. */
final class FenceReader {
    private static final Pattern LOOKS_INTERACTIVE = Pattern.compile("(?m)^(ask|use): ");
    private static final List<String> YAML_AS_CODE = List.of("", "yaml", "yml", "text", "markdown", "md");

    private final Reading reading;
    private final Map<String, Function<Yaml, Block>> kinds = new LinkedHashMap<>();
    private final Map<String, Integer> idLines = new HashMap<>();
    private final List<Exercise> exercises = new ArrayList<>();

    FenceReader(Reading reading) {
        this.reading = reading;
        kinds.put("sim", this::sim);
        kinds.put("quiz", this::quiz);
        kinds.put("predict", this::predict);
        kinds.put("challenge", this::challenge);
        kinds.put("hunt", this::hunt);
        kinds.put("exercise", this::exercise);
        kinds.put("journal", this::journal);
        kinds.put("include", block -> Includes.read(block, reading));
    }

    Block read(String language, String source, int line) {
        Function<Yaml, Block> kind = kinds.get(language);
        if (kind == null) {
            if (!YAML_AS_CODE.contains(language)
                    && LOOKS_INTERACTIVE.matcher(source).find()) {
                reading.warn(line, Names.unknown("kind of block", language, kinds.keySet()));
            }
            return Block.Code.of(language, source);
        }
        try {
            return Yaml.read(language + " block", source, line + 1, yaml -> {
                Block block = kind.apply(yaml);
                yaml.find("id").ifPresent(this::claim);
                return block;
            });
        } catch (BadInputException broken) {
            return reading.broken(line, broken, source);
        }
    }

    private void claim(Yaml id) {
        Integer first = idLines.putIfAbsent(id.text(), id.line());
        if (first != null) {
            throw id.problem("The id \"" + id.text() + "\" is already used on line " + first + ".");
        }
    }

    private Block sim(Yaml block) {
        SimCard<?> card = SimReader.read(block);
        mention(List.of(card.caption()), block);
        return new Block.Sim(card);
    }

    private Block quiz(Yaml block) {
        Quiz quiz = QuizReader.read(block);
        mention(quiz.pose(0).texts(), block);
        return new Block.QuizTask(quiz);
    }

    private Block predict(Yaml block) {
        Prediction prediction = PredictionReader.read(block);
        mention(prediction.texts(), block);
        return new Block.PredictTask(prediction);
    }

    private Block challenge(Yaml block) {
        Challenge challenge = ChallengeReader.read(block);
        mention(challenge.pose(0).texts(), block);
        return new Block.ChallengeTask(challenge);
    }

    private Block hunt(Yaml block) {
        Hunt hunt = HuntReader.read(block);
        mention(hunt.texts(), block);
        return new Block.HuntTask(hunt);
    }

    private Block exercise(Yaml block) {
        Exercise exercise = ExerciseReader.read(block, exercises);
        mention(exercise.texts(), block);
        exercises.add(exercise);
        return new Block.ExerciseTask(exercise);
    }

    private Block journal(Yaml block) {
        block.allowing("id", "ask");
        mention(List.of(block.get("ask").text()), block);
        return new Block.JournalPrompt(block.get("id").text(), block.get("ask").text());
    }

    /** Notes the links and formulas in a block's own Markdown, so that they are checked with the rest. */
    private void mention(List<String> texts, Yaml block) {
        texts.stream()
                .filter(text -> text.contains("$") || text.contains("]("))
                .forEach(text -> new BlockReader(reading).readProse(text, block.line()));
    }
}
