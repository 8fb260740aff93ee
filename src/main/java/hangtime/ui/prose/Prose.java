package hangtime.ui.prose;

import hangtime.course.Block;
import hangtime.course.Lesson;
import hangtime.course.Span;
import hangtime.course.files.Problem;
import hangtime.diagram.gallery.Gallery;
import hangtime.study.DiagramPresenter;
import hangtime.text.Direction;
import hangtime.text.Names;
import hangtime.text.Spacing;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.ScreenContext;
import hangtime.ui.widgets.Scripts;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.TextLink;
import hangtime.ui.widgets.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Makes the nodes for one lesson's text. */
public final class Prose {
    private final ScreenContext context;
    private final Lesson lesson;
    private final Lifetime lifetime;
    private final Function<Block, Node> interactive;

    private final Links links;

    /** For text that holds no simulators or tasks. */
    public Prose(ScreenContext context, Lesson lesson, Lifetime lifetime) {
        this(context, lesson, lifetime, block -> new Region());
    }

    /** Blocks that are not just read, such as a quiz inside a fold, go to {@code interactive}. */
    public Prose(ScreenContext context, Lesson lesson, Lifetime lifetime, Function<Block, Node> interactive) {
        this(context, lesson, lifetime, interactive, null);
    }

    Prose(
            ScreenContext context,
            Lesson lesson,
            Lifetime lifetime,
            Function<Block, Node> interactive,
            @Nullable TermPopover within) {
        links = new Links(context, lesson, lifetime, within);
        this.context = context;
        this.lesson = lesson;
        this.lifetime = lifetime;
        this.interactive = interactive;
    }

    public Lesson lesson() {
        return lesson;
    }

    /** The Markdown of a question, a prompt or a caption. */
    public VBox markdown(String markdown) {
        return stack(context.course().prose(lesson, markdown));
    }

    /** The same as plain words, for a screen reader. */
    public String words(String markdown) {
        return SpokenText.of(context.course().prose(lesson, markdown));
    }

    /** Lays out a list of choices, or the like, the way that its texts run. */
    public void direct(Node node, List<String> markdown) {
        Scripts.directed(node, context.course().directionOf(lesson, markdown));
    }

    /** Code, pictures and simulators have no direction, so they are never mirrored with the text round them. */
    public Node view(Block block) {
        Direction direction = Block.directionOf(List.of(block));
        return Scripts.directed(undirected(block, direction), direction);
    }

    private Node undirected(Block block, Direction direction) {
        if (block instanceof Block.Paragraph paragraph) {
            return flow(paragraph.spans());
        } else if (block instanceof Block.Heading heading) {
            return Styles.classed(flow(heading.spans()), "heading", "h" + Math.min(heading.level(), 4));
        } else if (block instanceof Block.Items items) {
            return list(items);
        } else if (block instanceof Block.Table table) {
            return new TableGrid(table, direction, this::flow);
        } else if (block instanceof Block.Code code) {
            return new CodeView(code, lifetime);
        } else if (block instanceof Block.Formula formula) {
            return Styles.classed(new StackPane(new FormulaView(formula.tex(), true, context, lifetime)), "display");
        } else if (block instanceof Block.Figure figure) {
            return Gallery.at(figure.file())
                    .<Node>map(diagram -> new DiagramView(new DiagramPresenter(diagram), context.look(), lifetime))
                    .orElseGet(() -> new FigureView(figure, context.course(), lesson));
        } else if (block instanceof Block.Callout callout) {
            return callout(callout);
        } else if (block instanceof Block.Fold fold) {
            return new FoldView(flow(fold.summary()), SpokenText.ofSpans(fold.summary()), () -> stack(fold.children()));
        } else if (block instanceof Block.Divider) {
            return new Separator();
        } else if (block instanceof Block.Broken broken) {
            return errorCard(broken.problem(), broken.source());
        }
        return interactive.apply(block);
    }

    public static Node errorCard(Problem problem, String source) {
        Label where = Widgets.label(problem.file() + ", line " + problem.line(), Feather.ALERT_TRIANGLE, "kicker");
        VBox card = Styles.classed(Widgets.card(where, Widgets.label(problem.advice())), "error-card");
        problem.mend().ifPresent(mend -> card.getChildren().add(Widgets.label(mend.text(), "mono", "mend")));
        if (!source.isEmpty()) {
            card.getChildren().add(new FoldView("What was written", () -> Widgets.label(source, "mono")));
        }
        return card;
    }

    public VBox stack(List<Block> blocks) {
        VBox stack = Widgets.stack(blocks.stream().map(this::view).toArray(Node[]::new));
        stack.setMinWidth(0);
        return stack;
    }

    private TextFlow flow(List<Span> spans) {
        Direction direction = Span.directionOf(spans);
        List<Node> nodes = new ArrayList<>();
        for (Span span : spans) {
            if (span.is(Span.Style.FORMULA) || span.is(Span.Style.DISPLAY_FORMULA)) {
                Node formula = new FormulaView(span.text(), false, context, lifetime);
                nodes.add(Scripts.directed(formula, Direction.LEFT_TO_RIGHT));
            } else if (span.is(Span.Style.KEY)) {
                nodes.add(Widgets.plain(span.text(), "key"));
            } else if (span.is(Span.Style.CODE) && direction == Direction.RIGHT_TO_LEFT) {
                // In a flow of its own, the minus and the semicolon of "-vy;" stay at their own ends.
                nodes.add(Scripts.directed(new TextFlow(words(span).toArray(Node[]::new)), Direction.LEFT_TO_RIGHT));
            } else {
                nodes.addAll(words(span));
            }
        }
        TextFlow flow = spans.stream().anyMatch(links::isTerm) ? new TermFlow(nodes) : new ProseFlow(nodes);
        flow.getStyleClass().add("prose");
        flow.setMinWidth(0);
        return Scripts.directed(flow, direction);
    }

    private List<Text> words(Span span) {
        List<Text> pieces = Scripts.pieces(Spacing.keepUnitsWithNumbers(span.text())).stream()
                .map(piece -> piece(piece, span))
                .toList();
        // A link is one stop for the Tab key, however many pieces it is in.
        pieces.stream().skip(1).forEach(piece -> piece.setFocusTraversable(false));
        return pieces;
    }

    private Text piece(String words, Span span) {
        Text text = span.is(Span.Style.LINK)
                ? new TextLink(words, link -> links.follow(span.target(), link))
                : new Text(words);
        Scripts.lettered(Styles.classed(text, "words"), words);
        Styles.mark(text, "upright", Direction.hasRightToLeft(span.text()));
        span.styles().forEach(style -> text.getStyleClass().add(Names.of(style)));
        if (links.isTerm(span)) {
            text.getStyleClass().set(text.getStyleClass().indexOf("link"), TermFlow.TERM);
            text.setAccessibleHelp("Shows the definition");
        }
        return text;
    }

    private Node list(Block.Items items) {
        VBox list = Styles.classed(new VBox(), "items");
        Integer first = items.firstNumber();
        for (int i = 0; i < items.items().size(); i++) {
            String bullet = items.hasBoxForBullet(items.items().get(i)) ? "" : "•";
            Label marker = Widgets.unsqueezed(Widgets.plain(first == null ? bullet : first + i + ".", "marker"));
            StackPane gutter = Styles.classed(new StackPane(marker), "gutter");
            VBox item = Widgets.growing(stack(items.items().get(i)));
            list.getChildren().add(new HBox(gutter, item));
        }
        return list;
    }

    private Node callout(Block.Callout callout) {
        VBox box = Styles.classed(stack(callout.children()), "callout", "tone-" + Names.of(callout.tone()));
        if (callout.tone() != Block.Tone.QUOTE) {
            Feather icon = switch (callout.tone()) {
                case TIP -> Feather.ZAP;
                case WARNING, CAUTION -> Feather.ALERT_TRIANGLE;
                default -> Feather.INFO;
            };
            box.getChildren().add(0, Widgets.label(callout.tone().name(), icon, "kicker"));
        }
        return box;
    }
}
