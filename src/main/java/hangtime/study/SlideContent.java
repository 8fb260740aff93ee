package hangtime.study;

import hangtime.course.Block;
import hangtime.course.quiz.Key;
import java.util.List;
import java.util.Optional;

/** What is on one slide, for one showing of it. */
public sealed interface SlideContent {
    /** How a renderer reaches a slide's kind. */
    interface Visitor<R> {
        R text(Text text);

        R board(Board board);

        R run(Run run);
    }

    <R> R accept(Visitor<R> visitor);

    /** Blocks as they are on the lesson's page. */
    record Text(PagePresenter page, List<Block> blocks) implements SlideContent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.text(this);
        }
    }

    /** A question put to a room. */
    record Board(String kicker, String ask, Optional<Key> key, ShowOfHands hands) implements SlideContent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.board(this);
        }
    }

    /** The run that answers a prediction, with the class's marker if it has one. It is locked until it is revealed. */
    record Run(SimCardPresenter<?> sim, Optional<MarkerPresenter> marker) implements SlideContent {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.run(this);
        }
    }
}
