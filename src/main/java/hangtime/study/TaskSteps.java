package hangtime.study;

import hangtime.course.Block;
import hangtime.course.SlideSpace;
import hangtime.course.quiz.ChoiceKey;
import hangtime.course.quiz.Key;
import hangtime.course.quiz.MatchKey;
import hangtime.course.quiz.NumberKey;
import hangtime.course.quiz.Outcome;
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
import hangtime.study.SlideContent.Ask;
import hangtime.study.SlideContent.Note;
import hangtime.study.SlideContent.Options;
import hangtime.study.SlideContent.Piece;
import hangtime.text.Numbers;
import java.util.ArrayList;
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
        Key key = question.key();
        boolean several = key instanceof ChoiceKey offered && offered.several();
        List<Piece> asked = with(words(), new Ask(several ? "CHOOSE ALL THAT APPLY" : "QUESTION", question.ask()));
        Note answer = answerTo(question);
        List<SlideStep> steps = new ArrayList<>();
        if (key instanceof ChoiceKey choices) {
            steps.add(showing("", with(asked, poll(quiz, choices, false), answer.hidden(""))));
            steps.add(showing("Show the answer", with(asked, poll(quiz, choices, true), answer)));
        } else if (key instanceof MatchKey pairs) {
            steps.add(showing("", with(asked, new SlideContent.Pairs(pairs, false), answer.hidden(""))));
            steps.add(showing("Show the answer", with(asked, new SlideContent.Pairs(pairs, true), answer)));
        } else {
            // With nothing to vote on, the hints are the working, a line at a time.
            String blank = key instanceof NumberKey number && !number.unit().isEmpty()
                    ? "Answer, in %s".formatted(number.unit())
                    : "Answer";
            List<Note> working = Stream.concat(hints(question.hints()).stream(), Stream.of(answer))
                    .toList();
            for (int shown = 0; shown <= working.size(); shown++) {
                List<Piece> pieces = new ArrayList<>(asked);
                pieces.addAll(working.subList(0, shown));
                working.stream()
                        .skip(shown)
                        .forEach(later -> pieces.add(later.hidden(
                                later.equals(answer) ? blank : later.said().heading())));
                steps.add(showing(shown < working.size() ? "Give a hint" : "Show the answer", pieces));
            }
        }
        return steps;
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

    /** The bug, a vote on the fixes, each fix beside the bug, and the cause. */
    @Override
    public List<SlideStep> hunt(Hunt hunt) {
        LiveCard card = share(hunt.sim(), () -> deck.context().present(hunt.sim()));
        Ask report = new Ask("BUG REPORT", hunt.ask());
        Supplier<SlideContent> bug = () -> SlideContent.of(with(words(), report), card.sim());
        List<SlideStep> steps = new ArrayList<>(List.of(new SlideStep("", card::rewind, bug), card.opening(bug)));
        steps.addAll(card.otherButtons(bug));

        ChoiceKey fixes = fixesOf(hunt, TaskSteps::withCode);
        Options poll = poll(hunt, fixes, false);
        String faulty = hunt.fault().source();
        Piece code = new SlideContent.Listing(new CodeExcerpt(faulty, faulty).within(Integer.MAX_VALUE, false));
        steps.add(showing("Vote on the fixes", List.of(new Ask("WHICH FIX?", hunt.ask()), code, poll)));
        poll.shown().forEach(fix -> steps.addAll(trial(hunt, poll, fix)));
        Note cause = Note.of(Tone.GOOD, "The cause", List.of(hunt.why()));
        steps.add(showing("Show the cause", List.of(code, poll(hunt, fixes, true), cause)));
        return steps;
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

    private static SlideStep showing(String label, List<Piece> pieces) {
        return new SlideStep(label, () -> SlideContent.of(pieces));
    }

    /** A projected question marks nobody's own answer, so it says which were partly right. */
    private static Note answerTo(Question question) {
        List<String> answer = new ArrayList<>(question.key().announcement());
        answer.add(question.why());
        for (Key.Foreseen other : question.key().foreseen()) {
            Outcome outcome = other.outcome();
            if (outcome.credit() > 0 && !outcome.correct()) {
                answer.add("“%s” earns %s%%. %s"
                        .formatted(other.answer(), Numbers.rounded(outcome.credit() * 100, 1), outcome.why()));
            }
        }
        return Note.of(Tone.GOOD, "", answer);
    }

    private static ChoiceKey fixesOf(Hunt hunt, Function<Hunt.Fix, String> text) {
        return new ChoiceKey(
                hunt.fixes().stream()
                        .map(fix -> new ChoiceKey.Option(
                                fix.id(),
                                text.apply(fix),
                                hunt.failedTest(fix.version()).isEmpty(),
                                fix.why(),
                                ""))
                        .toList(),
                false);
    }

    /** Only the body of a fix's method is shown, since the faulty method stands whole above it. */
    private static String withCode(Hunt.Fix fix) {
        String body = fix.version().source().replaceAll("\\A.*\\n|\\n.*\\z", "").stripIndent();
        return "%s\n\n```java\n%s\n```".formatted(fix.text(), body);
    }

    /** A fix is run beside the bug, and then its verdict takes the place of its code. */
    private List<SlideStep> trial(Hunt hunt, Options poll, int position) {
        Hunt.Fix fix = hunt.fixes().get(position);
        boolean works = poll.key().options().get(position).correct();
        List<Piece> running = List.of(new Options(poll.key(), List.of(position), poll.hands(), false));
        List<Piece> judged = List.of(
                new Options(fixesOf(hunt, Hunt.Fix::text), List.of(position), poll.hands(), true),
                Note.of(works ? Tone.GOOD : Tone.BAD, works ? "Fixed" : "Still broken", List.of(fix.why())));
        LiveCard card = new LiveCard(hunt.sim(), () -> deck.context().present(hunt.comparing(fix)));
        return List.of(
                new SlideStep(
                        "Run fix %d".formatted(position + 1),
                        () -> card.sim().apply(hunt.tellingTest(fix)),
                        () -> SlideContent.of(running, card.sim())),
                new SlideStep("Show the verdict", () -> SlideContent.of(judged, card.sim())));
    }
}
