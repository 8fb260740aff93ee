package hangtime.web.prose;

import hangtime.course.Block;
import hangtime.course.Lesson;
import hangtime.course.Link;
import hangtime.course.Span;
import hangtime.course.files.CourseFiles;
import hangtime.course.files.Problem;
import hangtime.diagram.gallery.Gallery;
import hangtime.text.BadInputException;
import hangtime.text.Direction;
import hangtime.text.Names;
import hangtime.text.Spacing;
import hangtime.web.dom.Icon;
import hangtime.web.dom.Tag;
import hangtime.web.dom.Widgets;
import hangtime.web.page.PageContext;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Makes the elements for one lesson's text. */
public final class Prose {
    private static final Map<Span.Style, String> TAGS = new EnumMap<>(Map.of(
            Span.Style.BOLD, "strong",
            Span.Style.ITALIC, "em",
            Span.Style.CODE, "code",
            Span.Style.KEY, "kbd",
            Span.Style.STRUCK, "del",
            Span.Style.SUBSCRIPT, "sub",
            Span.Style.SUPERSCRIPT, "sup"));

    private final PageContext context;
    private final Lesson lesson;
    private final Function<Block, Tag> interactive;

    /** For text that holds no simulators or tasks. */
    public Prose(PageContext context, Lesson lesson) {
        this(context, lesson, block -> Tag.div(""));
    }

    /** Blocks that are not just read, such as a quiz inside a fold, go to {@code interactive}. */
    public Prose(PageContext context, Lesson lesson, Function<Block, Tag> interactive) {
        this.context = context;
        this.lesson = lesson;
        this.interactive = interactive;
    }

    public Lesson lesson() {
        return lesson;
    }

    /** The Markdown of a question, a prompt or a caption. */
    public Tag markdown(String markdown) {
        return stack(context.course().prose(lesson, markdown));
    }

    /** Lays out a list of choices, or the like, the way that its texts run. */
    public Tag directed(Tag tag, List<String> markdown) {
        return directed(tag, context.course().directionOf(lesson, markdown));
    }

    public Tag stack(List<Block> blocks) {
        return Tag.div("stack").add(blocks.stream().map(this::view).toList());
    }

    public Tag view(Block block) {
        Tag view = directed(undirected(block), Block.directionOf(List.of(block)));
        // The site's own words are English, whatever the course's are.
        return block.texts().findAny().isPresent()
                ? view.with("lang", context.course().language())
                : view;
    }

    public static Tag errorCard(Problem problem, String source) {
        Tag card = Widgets.card(
                "error-card",
                Widgets.label(Icon.ALERT_TRIANGLE, "%s, line %d".formatted(problem.file(), problem.line()), "kicker"),
                Widgets.text("", problem.advice()));
        problem.mend().ifPresent(mend -> card.add(CodeView.listing("", mend.text())));
        return source.isEmpty()
                ? card
                : card.add(Widgets.fold(Tag.span("", "What was written"), () -> CodeView.listing("", source)));
    }

    private static Tag directed(Tag tag, Direction direction) {
        return tag.with("dir", direction == Direction.RIGHT_TO_LEFT ? "rtl" : "ltr");
    }

    private Tag undirected(Block block) {
        if (block instanceof Block.Paragraph paragraph) {
            return flow("p", paragraph.spans());
        } else if (block instanceof Block.Heading heading) {
            return flow("h" + Math.max(2, Math.min(heading.level(), 6)), heading.spans());
        } else if (block instanceof Block.Items items) {
            return list(items);
        } else if (block instanceof Block.Table table) {
            return table(table);
        } else if (block instanceof Block.Code code) {
            return CodeView.of(code);
        } else if (block instanceof Block.Formula formula) {
            return Tag.div("display", Formulas.view(formula.tex(), true)).with("tabindex", 0);
        } else if (block instanceof Block.Figure figure) {
            return Gallery.at(figure.file())
                    .map(diagram -> DiagramView.of(diagram, context))
                    .orElseGet(() -> Tag.of("figure", "", picture(figure.file(), figure.description())));
        } else if (block instanceof Block.Callout callout) {
            return callout(callout);
        } else if (block instanceof Block.Fold fold) {
            return Widgets.fold(flow("span", fold.summary()), () -> stack(fold.children()));
        } else if (block instanceof Block.Divider) {
            return Tag.of("hr", "");
        } else if (block instanceof Block.Broken broken) {
            return errorCard(broken.problem(), broken.source());
        }
        return interactive.apply(block);
    }

    private Tag flow(String name, List<Span> spans) {
        Tag flow = Tag.of(name, "prose");
        for (Span span : spans) {
            if (span.styles().isEmpty()) {
                flow.addText(Spacing.keepUnitsWithNumbers(span.text()));
            } else {
                flow.add(styled(span));
            }
        }
        return flow;
    }

    private Tag styled(Span span) {
        if (span.is(Span.Style.FORMULA) || span.is(Span.Style.DISPLAY_FORMULA)) {
            return Formulas.view(span.text(), false);
        } else if (span.is(Span.Style.IMAGE)) {
            return picture(span.target(), span.text());
        }
        boolean literal = span.is(Span.Style.CODE) || span.is(Span.Style.KEY);
        Tag words = literal
                ? Tag.span("", span.text()).with("translate", "no").with("dir", "ltr")
                : Tag.span("", Spacing.keepUnitsWithNumbers(span.text()));
        for (Map.Entry<Span.Style, String> style : TAGS.entrySet()) {
            words = span.is(style.getKey()) ? Tag.of(style.getValue(), "", words) : words;
        }
        return span.is(Span.Style.LINK) ? new Links(context, lesson).around(words, span.target()) : words;
    }

    /** Only a file that came with the site is ever fetched. */
    private Tag picture(String reference, String description) {
        String reason = "This picture is not in the course.";
        try {
            String file = context.site()
                    .pictures()
                    .get(CourseFiles.resolve(
                            lesson.file(), Link.parse(reference).path()));
            if (file != null) {
                return Tag.of("img", "").with("alt", description).with("src", file);
            }
        } catch (BadInputException outside) {
            reason = outside.reason();
        }
        return Tag.span("missing", (description + "\n" + reason).strip());
    }

    private Tag list(Block.Items items) {
        Integer first = items.firstNumber();
        Tag list = first == null ? Tag.of("ul", "") : Tag.of("ol", "").with("start", first);
        return list.add(items.items().stream()
                .map(item -> Tag.of("li", items.hasBoxForBullet(item) ? "boxed" : "", stack(item)))
                .toList());
    }

    private Tag table(Block.Table table) {
        Tag head = Tag.of("thead", "", row("th", table.rows().get(0)));
        Tag body = Tag.of("tbody", "")
                .add(table.rows().stream()
                        .skip(1)
                        .map(cells -> row("td", cells))
                        .toList());
        return Tag.div("grid", Tag.of("table", "", head, body)).with("tabindex", 0);
    }

    private Tag row(String name, List<Block.Cell> cells) {
        return Tag.of("tr", "")
                .add(cells.stream()
                        .map(cell -> flow(name, cell.spans()).mark(Names.of(cell.align()), true))
                        .toList());
    }

    private Tag callout(Block.Callout callout) {
        if (callout.tone() == Block.Tone.QUOTE) {
            return Tag.of("blockquote", "callout tone-quote", stack(callout.children()));
        }
        Icon icon = switch (callout.tone()) {
            case TIP -> Icon.ZAP;
            case WARNING, CAUTION -> Icon.ALERT_TRIANGLE;
            default -> Icon.INFO;
        };
        return Tag.div(
                        "callout tone-" + Names.of(callout.tone()),
                        Widgets.label(icon, callout.tone().name(), "kicker"),
                        stack(callout.children()))
                .with("role", "note");
    }
}
