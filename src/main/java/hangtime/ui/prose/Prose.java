package hangtime.ui.prose;

import static java.util.stream.Collectors.joining;

import hangtime.course.Block;
import hangtime.course.Course;
import hangtime.course.Glossary;
import hangtime.course.Lesson;
import hangtime.course.Link;
import hangtime.course.Span;
import hangtime.course.files.Problem;
import hangtime.engine.BadInputException;
import hangtime.engine.Names;
import hangtime.ui.widgets.CanvasPen;
import hangtime.ui.widgets.Desk;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.controlsfx.control.PopOver;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Makes the nodes for one lesson's text. */
public final class Prose {
    private final Desk desk;
    private final Lesson lesson;
    private final Lifetime lifetime;
    private final Function<Block, Node> interactive;

    /** The pop-over that this text is in, if it is a definition. */
    private final @Nullable TermPopover within;

    /** Blocks that are not just read, such as a quiz inside a fold, go to {@code interactive}. */
    public Prose(Desk desk, Lesson lesson, Lifetime lifetime, Function<Block, Node> interactive) {
        this(desk, lesson, lifetime, interactive, null);
    }

    Prose(
            Desk desk,
            Lesson lesson,
            Lifetime lifetime,
            Function<Block, Node> interactive,
            @Nullable TermPopover within) {
        this.within = within;
        this.desk = desk;
        this.lesson = lesson;
        this.lifetime = lifetime;
        this.interactive = interactive;
    }

    /** The Markdown of a question, a prompt or a caption. */
    public VBox markdown(String markdown) {
        return stack(desk.course().prose(lesson, markdown));
    }

    /** The same as plain words, for a screen reader. */
    public String words(String markdown) {
        return desk.course().prose(lesson, markdown).stream().map(Block::words).collect(joining(" "));
    }

    public Node view(Block block) {
        if (block instanceof Block.Paragraph paragraph) {
            return flow(paragraph.spans());
        } else if (block instanceof Block.Heading heading) {
            return Styles.classed(flow(heading.spans()), "heading", "h" + Math.min(heading.level(), 4));
        } else if (block instanceof Block.Items items) {
            return list(items);
        } else if (block instanceof Block.Table table) {
            return table(table);
        } else if (block instanceof Block.Code code) {
            return new CodeView(code, lifetime);
        } else if (block instanceof Block.Formula formula) {
            return Styles.classed(new StackPane(new FormulaView(formula.tex(), true, desk, lifetime)), "display");
        } else if (block instanceof Block.Figure figure) {
            return new FigureView(figure, desk.course(), lesson);
        } else if (block instanceof Block.Callout callout) {
            return callout(callout);
        } else if (block instanceof Block.Fold fold) {
            return new FoldView(flow(fold.summary()), Span.textOf(fold.summary()), () -> stack(fold.children()));
        } else if (block instanceof Block.Divider) {
            return new Separator();
        } else if (block instanceof Block.Broken broken) {
            return errorCard(broken.problem(), broken.source());
        }
        return interactive.apply(block);
    }

    public static Node errorCard(Problem problem, String source) {
        VBox card = Styles.classed(new VBox(), "card", "error-card");
        card.getChildren()
                .add(Widgets.label(problem.file() + ", line " + problem.line(), Feather.ALERT_TRIANGLE, "kicker"));
        card.getChildren().add(Widgets.label(problem.message()));
        if (!source.isEmpty()) {
            Supplier<Node> shown = () -> Widgets.label(source, "mono");
            card.getChildren().add(new FoldView(Widgets.label("What was written"), "What was written", shown));
        }
        return card;
    }

    public VBox stack(List<Block> blocks) {
        VBox stack = Styles.classed(new VBox(), "stack");
        blocks.forEach(block -> stack.getChildren().add(view(block)));
        stack.setMinWidth(0);
        return stack;
    }

    private TextFlow flow(List<Span> spans) {
        List<Node> nodes = spans.stream().map(this::span).toList();
        TextFlow flow =
                spans.stream().anyMatch(this::isTerm) ? new TermFlow(nodes) : new TextFlow(nodes.toArray(Node[]::new));
        flow.getStyleClass().add("prose");
        flow.setMinWidth(0);
        return flow;
    }

    private Node span(Span span) {
        if (span.is(Span.Style.FORMULA) || span.is(Span.Style.DISPLAY_FORMULA)) {
            return new FormulaView(span.text(), false, desk, lifetime);
        }
        if (span.is(Span.Style.KEY)) {
            return Styles.classed(new Label(span.text()), "key");
        }
        Text text = Styles.classed(new Text(Spacing.keepUnitsWithNumbers(span.text())), "words");
        span.styles().forEach(style -> text.getStyleClass().add(Names.of(style)));
        if (span.is(Span.Style.LINK)) {
            text.setAccessibleRole(AccessibleRole.HYPERLINK);
            if (isTerm(span)) {
                text.getStyleClass().set(text.getStyleClass().indexOf("link"), TermFlow.TERM);
                text.setAccessibleHelp("Shows the definition");
            }
            Widgets.actsAsButton(text, () -> follow(span.target(), text));
        }
        return text;
    }

    private boolean isTerm(Span span) {
        if (!span.is(Span.Style.LINK) || !span.target().contains("#")) {
            return false;
        }
        Link link = Link.parse(span.target());
        return !link.anchor().isEmpty() && desk.course().leadsToGlossary(lesson, link);
    }

    private void follow(String destination, Node link) {
        if (Link.isWeb(destination)) {
            desk.browser().accept(destination);
            return;
        }
        try {
            Link parsed = Link.parse(destination);
            if (desk.course().leadsToGlossary(lesson, parsed)) {
                define(parsed.anchor(), link);
                return;
            }
            Course.Listing target = desk.course()
                    .follow(lesson, parsed)
                    .orElseThrow(
                            () -> new BadInputException("\"" + destination + "\" is not a lesson in this course."));
            leavePopover();
            desk.navigator().openLesson(target, parsed.anchor());
        } catch (BadInputException nowhere) {
            new PopOver(Widgets.label(nowhere.reason(), "pop")).show(link);
        }
    }

    private void define(String anchor, Node link) {
        Glossary glossary = desk.course().glossary().orElseThrow();
        if (anchor.isEmpty()) {
            leavePopover();
            desk.navigator().openGlossary("");
        } else if (within != null) {
            within.show(glossary.term(anchor));
        } else {
            TermPopover popover = new TermPopover(desk, glossary, link);
            popover.show(glossary.term(anchor));
            lifetime.add(popover::hide);
        }
    }

    private void leavePopover() {
        if (within != null) {
            within.hide();
        }
    }

    private Node list(Block.Items items) {
        VBox list = Styles.classed(new VBox(), "items");
        Integer first = items.firstNumber();
        for (int i = 0; i < items.items().size(); i++) {
            Label marker = Styles.classed(new Label(first == null ? "•" : first + i + "."), "marker");
            marker.setMinWidth(Region.USE_PREF_SIZE);
            StackPane gutter = Styles.classed(new StackPane(marker), "gutter");
            list.getChildren()
                    .add(new HBox(gutter, Widgets.growing(stack(items.items().get(i)))));
        }
        return list;
    }

    private Node table(Block.Table table) {
        GridPane grid = Styles.classed(new GridPane(), "grid");
        double[] weights = new double[table.rows().get(0).size()];
        for (int row = 0; row < table.rows().size(); row++) {
            for (int column = 0; column < weights.length; column++) {
                Block.Cell cell = table.rows().get(row).get(column);
                TextFlow text = Styles.classed(flow(cell.spans()), row == 0 ? "head" : "body");
                text.setTextAlignment(CanvasPen.alignment(cell.align()));
                grid.add(text, column, row);
                // Long cells wrap, so they need less than their share.
                weights[column] = Math.max(
                        weights[column], Math.pow(Span.textOf(cell.spans()).length() + 4, 0.75));
            }
        }
        for (double weight : weights) {
            ColumnConstraints column = new ColumnConstraints();
            column.setPercentWidth(100 * weight / Arrays.stream(weights).sum());
            grid.getColumnConstraints().add(column);
        }
        grid.setMinWidth(0);
        return grid;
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
