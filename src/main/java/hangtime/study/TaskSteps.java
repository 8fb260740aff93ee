package hangtime.study;

import hangtime.course.Block;
import hangtime.course.SlideSpace;
import hangtime.course.quiz.ChoiceKey;
import hangtime.course.quiz.Question;
import hangtime.course.sim.SimCard;
import hangtime.course.task.Challenge;
import hangtime.course.task.Exercise;
import hangtime.course.task.Hunt;
import hangtime.course.task.JournalPrompt;
import hangtime.course.task.Prediction;
import hangtime.course.task.Quiz;
import hangtime.course.task.Task;
import hangtime.study.Feedback.Tone;
import hangtime.study.SlideContent.Note;
import hangtime.study.SlideContent.Options;
import hangtime.study.SlideContent.Piece;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The steps in which each kind of task is put to a room, after the words that lead up to it. */
record TaskSteps(Deck deck, List<Block> leadIn, Block block) implements Task.Visitor<List<SlideStep>> {
    @Override
    public List<SlideStep> quiz(Quiz quiz) {
        Question question = quiz.pose(0);
        return question.key().accept(new QuizSteps(quiz, question, this));
    }

    @Override
    public List<SlideStep> prediction(Prediction prediction) {
        return new PredictionSteps(prediction.arranged(0), this).steps();
    }

    @Override
    public List<SlideStep> challenge(Challenge challenge) {
        return new ChallengeSteps(challenge, this).steps();
    }

    @Override
    public List<SlideStep> exercise(Exercise exercise) {
        return new ExerciseSteps(exercise, this).steps();
    }

    @Override
    public List<SlideStep> hunt(Hunt hunt) {
        return new HuntSteps(hunt, this).steps();
    }

    /** A prompt is among a slide's words, and is never its subject. */
    @Override
    public List<SlideStep> prompt(JournalPrompt prompt) {
        return List.of();
    }

    LiveCard share(SimCard<?> card, Supplier<SimCardPresenter<?>> maker) {
        return deck.share(block, card, maker);
    }

    List<Piece> words() {
        return deck.pieces(leadIn);
    }

    /** The first showing of a task that has a card. A long lead-in gets a step to itself, so that the question is clear. */
    List<SlideStep> introducing(LiveCard card, String label, Function<List<Piece>, SlideContent> asked) {
        if (SlideSpace.heightOf(leadIn) <= 3 * SlideSpace.LINE) {
            return List.of(new SlideStep("", card::rewind, () -> asked.apply(words())));
        }
        // The question is likely to be about any code that leads up to it.
        List<Piece> code =
                deck.pieces(leadIn.stream().filter(Block.Code.class::isInstance).toList());
        return List.of(
                new SlideStep("", card::rewind, () -> SlideContent.of(words(), card.sim())),
                new SlideStep(label, card::rewind, () -> asked.apply(code)));
    }

    Options poll(Task task, ChoiceKey key, boolean marked) {
        List<Integer> all = IntStream.range(0, key.options().size()).boxed().toList();
        return new Options(key, all, deck.hands(task, key), marked);
    }

    static List<Note> hints(List<String> hints) {
        return IntStream.range(0, hints.size())
                .mapToObj(i -> Note.of(Tone.NEUTRAL, "Hint %d".formatted(i + 1), List.of(hints.get(i))))
                .toList();
    }

    static List<Piece> with(List<Piece> pieces, Piece... more) {
        return Stream.concat(pieces.stream(), Stream.of(more)).toList();
    }

    /** The one press that shows all of a task's hints, if it has any. */
    static List<SlideStep> hinting(List<String> hints, Function<Piece, SlideContent> content) {
        boolean one = hints.size() == 1;
        Note note = Note.of(Tone.NEUTRAL, one ? "Hint" : "Hints", hints);
        return hints.isEmpty()
                ? List.of()
                : List.of(new SlideStep(one ? "Give a hint" : "Give the hints", () -> content.apply(note)));
    }

    static SlideStep showing(String label, List<Piece> pieces) {
        return new SlideStep(label, () -> SlideContent.of(pieces));
    }
}
