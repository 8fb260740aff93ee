package hangtime.course;

import hangtime.course.files.Diagnosis;
import hangtime.course.files.Mend;
import hangtime.course.files.Slip;
import hangtime.course.files.Synonyms;
import hangtime.course.files.Yaml;
import hangtime.course.sim.SimCard;
import hangtime.course.sim.SimReader;
import hangtime.course.task.ChallengeReader;
import hangtime.course.task.Exercise;
import hangtime.course.task.ExerciseReader;
import hangtime.course.task.HuntReader;
import hangtime.course.task.JournalPrompt;
import hangtime.course.task.PredictionReader;
import hangtime.course.task.Quiz;
import hangtime.course.task.Task;
import hangtime.text.BadInputException;
import hangtime.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Reads the fenced blocks of one lesson. Those that Hangtime knows hold YAML, and the rest are code. */
final class FenceReader {
    /** What may start a link, a formula, a tag or a table, and the stars of a product such as m*g*h. */
    private static final Pattern MAY_BE_MISREAD = Pattern.compile("[$\\\\\\[<%{|]|[\\w)]\\*[\\w(]");

    private static final Pattern LOOKS_INTERACTIVE = Pattern.compile("(?m)^(ask|use|question): ");
    private static final int MOST_DIAGNOSED = 50;
    private static final List<String> YAML_AS_CODE = List.of("", "yaml", "yml", "text", "markdown", "md");

    private final Reading reading;
    private final Map<String, Function<Yaml, Block>> kinds = new LinkedHashMap<>();
    private final Map<String, Integer> idLines = new HashMap<>();
    private final List<Exercise> exercises = new ArrayList<>();
    private int diagnosed;

    FenceReader(Reading reading) {
        this.reading = reading;
        kinds.put("sim", this::sim);
        kinds.put("quiz", task(Quiz::read));
        kinds.put("predict", task(PredictionReader::read));
        kinds.put("challenge", task(ChallengeReader::read));
        kinds.put("hunt", task(HuntReader::read));
        kinds.put("exercise", task(this::exercise));
        kinds.put("journal", task(JournalPrompt::read));
        kinds.put("include", block -> Includes.read(block, reading));
    }

    boolean isTask(String language) {
        return kinds.containsKey(language) && !language.equals("sim") && !language.equals("include");
    }

    Block read(String language, String source, int line, Optional<Slip> leftOpen) {
        Function<Yaml, Block> kind = kinds.get(language);
        if (kind == null) {
            if (leftOpen.isPresent()) {
                reading.warn(leftOpen.get());
            } else if (!YAML_AS_CODE.contains(language)
                    && LOOKS_INTERACTIVE.matcher(source).find()) {
                Optional<String> meant = Synonyms.meant(language, kinds.keySet());
                reading.warn(new Slip(
                        line,
                        Names.unknown("kind of block", language, kinds.keySet(), meant),
                        meant.map(name -> Mend.of(line, "```" + name))));
            }
            return Block.Code.of(language, source);
        }
        try {
            return Yaml.read(language + " block", source, line + 1, yaml -> {
                Block block = kind.apply(yaml);
                yaml.find("id").ifPresent(this::claim);
                yaml.warnings().reportTo(reading::warn);
                yaml.silentSlips().forEach(reading::warn);
                return block;
            });
        } catch (BadInputException broken) {
            return reading.broken(leftOpen.orElseGet(() -> diagnose(broken, language, source, line)), source);
        }
    }

    private Slip diagnose(BadInputException broken, String language, String source, int line) {
        if (++diagnosed > MOST_DIAGNOSED) {
            return Slip.of(line, broken);
        }
        return Diagnosis.of(broken, language + " block", source, line + 1, yaml -> {
            FenceReader scratch = new FenceReader(reading.scratch());
            scratch.exercises.addAll(exercises);
            Block unused = Objects.requireNonNull(scratch.kinds.get(language)).apply(yaml);
        });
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

    private Function<Yaml, Block> task(Function<Yaml, Task> reader) {
        return block -> {
            Task task = reader.apply(block);
            mention(task.texts(), block);
            return new Block.TaskBlock(task, block.line());
        };
    }

    private Exercise exercise(Yaml block) {
        Exercise exercise = ExerciseReader.read(block, exercises);
        exercises.add(exercise);
        return exercise;
    }

    /** Notes the links and formulas in a block's own Markdown, so that they are checked with the rest. */
    private void mention(List<String> texts, Yaml block) {
        texts.stream()
                .filter(MAY_BE_MISREAD.asPredicate())
                .forEach(text -> new BlockReader(reading).readProse(text, block.line()));
    }
}
