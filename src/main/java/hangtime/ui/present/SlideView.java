package hangtime.ui.present;

import hangtime.course.quiz.ChoiceKey;
import hangtime.course.quiz.Key;
import hangtime.course.quiz.MatchKey;
import hangtime.course.quiz.NumberKey;
import hangtime.course.quiz.RangeKey;
import hangtime.course.quiz.TextKey;
import hangtime.study.PagePresenter;
import hangtime.study.ShowOfHands;
import hangtime.study.SlideContent;
import hangtime.study.SlidesPresenter;
import hangtime.ui.lesson.Blocks;
import hangtime.ui.prose.Prose;
import hangtime.ui.sim.SimView;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.ScreenContext;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.List;
import javafx.beans.Observable;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** Makes the node for the slide that is on show. */
record SlideView(SlidesPresenter slides, ScreenContext context, Lifetime lifetime, Observable revealed)
        implements SlideContent.Visitor<VBox> {
    @Override
    public VBox text(SlideContent.Text text) {
        Prose prose = new Blocks(context, text.page(), lifetime).prose();
        return prose.stack(text.blocks());
    }

    @Override
    public VBox board(SlideContent.Board board) {
        Prose prose = blocks().prose();
        VBox card = Widgets.stack(Widgets.label(board.kicker(), "kicker"), prose.markdown(board.ask()));
        board.key()
                .ifPresent(key -> card.getChildren().addAll(key.accept(new Options(board.hands(), prose, revealed))));
        revealed.subscribe(() -> slides.answer()
                .ifPresent(answer ->
                        card.getChildren().add(Styles.classed(prose.markdown(answer), "callout", "tone-tip"))));
        return card;
    }

    @Override
    public VBox run(SlideContent.Run run) {
        Blocks blocks = blocks();
        SimView<?> sim = blocks.card(run.sim());
        run.marker().ifPresent(marker -> sim.onPoint(marker::pointAt));
        revealed.subscribe(sim::focusScene);
        return new VBox(blocks.figure(sim));
    }

    private Blocks blocks() {
        return new Blocks(context, new PagePresenter(slides.context(), slides.lesson()), lifetime);
    }

    /** What a room chooses among. A typed answer has nothing to show. */
    private record Options(ShowOfHands hands, Prose prose, Observable revealed) implements Key.Visitor<List<Node>> {
        @Override
        public List<Node> choice(ChoiceKey key) {
            return List.of(new Poll(key, hands, prose, revealed));
        }

        @Override
        public List<Node> match(MatchKey key) {
            return List.of(new MatchBoard(key, prose, revealed));
        }

        @Override
        public List<Node> number(NumberKey key) {
            return List.of();
        }

        @Override
        public List<Node> range(RangeKey key) {
            return List.of();
        }

        @Override
        public List<Node> text(TextKey key) {
            return List.of();
        }
    }
}
