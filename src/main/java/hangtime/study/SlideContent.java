package hangtime.study;

import hangtime.course.Block;
import hangtime.course.quiz.ChoiceKey;
import hangtime.course.quiz.MatchKey;
import hangtime.course.task.Sketch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What is on the screen at one step of a slide: things to read, and perhaps a live card and a graph to go with them.
 *
 * @param marker the class's prediction, if it is made by pointing at the card's scene
 */
public record SlideContent(
        List<Piece> pieces,
        Optional<SimCardPresenter<?>> card,
        Optional<Graph> graph,
        Optional<MarkerPresenter> marker) {
    static SlideContent of(List<Piece> pieces) {
        return new SlideContent(pieces, Optional.empty(), Optional.empty(), Optional.empty());
    }

    static SlideContent of(List<Piece> pieces, SimCardPresenter<?> card) {
        return new SlideContent(pieces, Optional.of(card), Optional.empty(), Optional.empty());
    }

    /** The same with an answer under the question that is at this place among its pieces. */
    SlideContent opening(int place, List<Block> answer) {
        List<Piece> opened = new ArrayList<>(pieces);
        Question closed = (Question) pieces.get(place);
        opened.set(place, new Question(closed.asked(), answer, closed.step()));
        return new SlideContent(opened, card, graph, marker);
    }

    /** The axes of a sketch, with the class's line. Once that is locked, the true curve follows the run. */
    public record Graph(Sketch sketch, AnswerPresenter line, SimCardPresenter<?> run, boolean whole) {}

    /** One thing to read. Any text in it is Markdown. */
    public sealed interface Piece {
        <R> R accept(Visitor<R> visitor);
    }

    /** How a renderer reaches a piece's kind. */
    public interface Visitor<R> {
        R words(Words words);

        R ask(Ask ask);

        R options(Options options);

        R pairs(Pairs pairs);

        R note(Note note);

        R listing(Listing listing);

        R question(Question question);

        R targets(Targets targets);

        R consent(Consent consent);
    }

    /** A block of the lesson's text. */
    public record Words(Block block) implements Piece {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.words(this);
        }
    }

    /** What a task asks of the room. */
    public record Ask(String kicker, String text) implements Piece {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.ask(this);
        }
    }

    /** The options at these positions in a key, with their hands. If they are marked, the right ones are ticked. */
    public record Options(ChoiceKey key, List<Integer> shown, ShowOfHands hands, boolean marked) implements Piece {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.options(this);
        }
    }

    /** A matching question's prompts and the matches on offer. */
    public record Pairs(MatchKey key, boolean matched) implements Piece {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.pairs(this);
        }
    }

    /**
     * An answer or a hint. One that is not shown yet keeps its room, so that nothing moves when it comes.
     *
     * @param cover what stands in its place until then, or empty
     */
    public record Note(Feedback said, boolean shown, String cover) implements Piece {
        static Note of(Feedback.Tone tone, String heading, List<String> paragraphs) {
            List<String> written =
                    paragraphs.stream().filter(text -> !text.isBlank()).toList();
            return new Note(new Feedback(tone, heading, written), true, "");
        }

        Note hidden(String label) {
            return new Note(said, false, label);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.note(this);
        }
    }

    /** Lines of Java. */
    public record Listing(List<CodeExcerpt.Line> lines) implements Piece {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.listing(this);
        }
    }

    /** A common question or a journal prompt. Its answer is empty while it is closed, and {@code step} opens it. */
    public record Question(List<Block> asked, List<Block> answer, Optional<Integer> step) implements Piece {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.question(this);
        }
    }

    /** A challenge's goals, and the way to try the card's settings against them. */
    public record Targets(List<String> goals, Runnable check) implements Piece {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.targets(this);
        }
    }

    /** The question of whether to run the course's code. */
    public record Consent(ConsentPresenter asking) implements Piece {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.consent(this);
        }
    }
}
