package hangtime.course;

import static java.util.stream.Collectors.joining;

import hangtime.course.sim.SimCard;
import hangtime.course.task.Exercise;
import hangtime.course.task.Hunt;
import hangtime.course.task.JournalPrompt;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Breaks a lesson into slides, as a typesetter breaks a paragraph into lines: every slide that could be made has a
 * cost, and the cheapest way through the lesson wins.
 */
final class SlideBreaker {
    // What each fault costs, where one more slide costs 1.
    private static final double CROWDED = 1;
    private static final double PARTED = 2;
    private static final double SCENE_MISSING = 6;
    private static final double SECTIONS_MIXED = 8;
    private static final double LONE_SENTENCE = 12;
    private static final double TOO_LONG = 100;

    private static final int MOST_BLOCKS = 12;

    /** Fewer letters than this are a sentence or two. */
    private static final int FEW_LETTERS = 220;

    private static final Pattern SCENE_WORDS = Pattern.compile(
            "(?i)\\bthe (\\w+ )?(scene|graph|plot|timeline|panel|slider|trail|dot|arrow|card|strip|diagram|dashed line)s?\\b");

    /** A block, with its section's title, its top-level position and the latest block before it that has a scene. */
    private record Item(Block block, String title, int position, Optional<Item> scene) {}

    private record Choice(Slide slide, int end, double cost) {}

    private final String lessonTitle;
    private final List<Item> items = new ArrayList<>();
    private final double[] wishes;

    SlideBreaker(Lesson lesson) {
        lessonTitle = lesson.title();
        String title = lessonTitle;
        Optional<Item> scene = Optional.empty();
        for (int position = 0; position < lesson.size(); position++) {
            for (Block block : unfolded(lesson.block(position)).toList()) {
                title = block instanceof Block.Heading ? block.words() : title;
                Item item = new Item(block, title, position, scene);
                items.add(item);
                scene = block.simulator().isPresent() ? Optional.of(item) : scene;
            }
        }
        wishes = items.stream().mapToDouble(SlideBreaker::wishForScene).toArray();
    }

    List<Slide> slides() {
        Choice[] best = new Choice[items.size()];
        for (int from = items.size() - 1; from >= 0; from--) {
            for (int end = from + 1; end <= Math.min(items.size(), from + MOST_BLOCKS); end++) {
                for (Slide slide : candidates(from, end)) {
                    double cost = cost(slide, from, end) + (end < items.size() ? best[end].cost() : 0);
                    if (best[from] == null || cost < best[from].cost()) {
                        best[from] = new Choice(slide, end, cost);
                    }
                }
                if (isSubject(items.get(end - 1).block())) {
                    break;
                }
            }
        }
        List<Slide> slides = new ArrayList<>();
        for (int at = 0; at < items.size(); at = best[at].end()) {
            slides.add(best[at].slide());
        }
        return slides.isEmpty()
                ? List.of(new Slide(lessonTitle, 0, List.of(), Optional.empty(), Optional.empty()))
                : slides;
    }

    /** A clicker cannot reach inside a fold or a list, so one that holds anything to press gives up its blocks. */
    private static Stream<Block> unfolded(Block block) {
        if (block.children().stream().noneMatch(SlideBreaker::holdsSomethingToPress)) {
            return block instanceof Block.Divider ? Stream.empty() : Stream.of(block);
        }
        return Stream.concat(
                block instanceof Block.Fold fold ? Stream.of(new Block.Paragraph(fold.summary())) : Stream.empty(),
                block.children().stream().flatMap(SlideBreaker::unfolded));
    }

    private static boolean holdsSomethingToPress(Block block) {
        return block instanceof Block.Sim
                || block instanceof Block.TaskBlock
                || block instanceof Block.Fold
                || block.children().stream().anyMatch(SlideBreaker::holdsSomethingToPress);
    }

    private static boolean isSubject(Block block) {
        return block instanceof Block.Sim
                || (block instanceof Block.TaskBlock held && !(held.task() instanceof JournalPrompt));
    }

    /** The slides that some items could make: with the latest scene, and without. */
    private List<Slide> candidates(int from, int end) {
        List<Block> blocks = items.subList(from, end).stream().map(Item::block).toList();
        List<Block> headings =
                blocks.stream().takeWhile(Block.Heading.class::isInstance).toList();
        String title = headings.isEmpty()
                ? items.get(from).title()
                : headings.stream().map(Block::words).collect(joining(" · "));
        Optional<Block> subject = Optional.of(blocks.get(blocks.size() - 1)).filter(SlideBreaker::isSubject);
        List<Block> words =
                new ArrayList<>(blocks.subList(headings.size(), blocks.size() - (subject.isPresent() ? 1 : 0)));
        // A listing or a picture that is parted from a paragraph that ends in a colon has that paragraph again,
        // unless that needs its scene.
        if (from > 0
                && isExhibit(blocks.get(0))
                && wishes[from - 1] < SCENE_MISSING
                && items.get(from - 1).block() instanceof Block.Paragraph introduction
                && introduction.words().endsWith(":")) {
            words.add(0, introduction);
        }
        int position = items.get(from).position();
        Slide plain = new Slide(title, position, words, subject, Optional.empty());
        Optional<Block> scene = items.get(from).scene().map(Item::block);
        return subject.isEmpty() && scene.isPresent()
                ? List.of(plain, new Slide(title, position, words, subject, scene))
                : List.of(plain);
    }

    private double cost(Slide slide, int from, int end) {
        double share = share(slide);
        double cost = 1 + CROWDED * Math.pow(Math.min(share, 1), 3);
        if (share > 1 && !slide.words().isEmpty()) {
            cost += TOO_LONG * share;
        }
        cost += SECTIONS_MIXED
                * slide.words().stream().filter(Block.Heading.class::isInstance).count();
        if (slide.subject().isEmpty() && slide.about().isEmpty() && isLoneSentence(slide.words())) {
            cost += LONE_SENTENCE;
        }
        if (slide.subject().isEmpty() && slide.words().stream().allMatch(SlideBreaker::isExhibit)) {
            cost += 2 * PARTED;
        }
        Block last = items.get(end - 1).block();
        if (last instanceof Block.Heading
                && (end < items.size() || slide.words().isEmpty())) {
            cost += TOO_LONG;
        } else if (end < items.size() && belongTogether(last, items.get(end).block())) {
            cost += last.words().endsWith(":") ? 2 * PARTED : PARTED;
        }
        boolean wanted = false;
        for (int i = from; i < end; i++) {
            Item item = items.get(i);
            wanted |= wishes[i] > 0;
            if (wishes[i] > 0
                    && slide.about().isEmpty()
                    && slide.subject().filter(next -> speaksOf(item, next)).isEmpty()) {
                cost += wishes[i];
            }
        }
        if (slide.about().isPresent() && !wanted) {
            cost += items.get(from).scene().orElseThrow().title().equals(slide.title()) ? PARTED : TOO_LONG;
        }
        return cost;
    }

    /** What it costs to show an item without a scene. Words that follow one straight away are taken to be about it. */
    private static double wishForScene(Item item) {
        Block block = item.block();
        if (item.scene().isEmpty() || !(block instanceof Block.Paragraph)) {
            return 0;
        }
        Item scene = item.scene().get();
        boolean near = scene.title().equals(item.title());
        if (namesAPartOf(block, scene.block().simulator().orElseThrow())
                || (near && SCENE_WORDS.matcher(block.words()).find())) {
            return SCENE_MISSING;
        }
        return near && item.position() == scene.position() + 1 ? PARTED : 0;
    }

    /** Whether an item is about the scene that follows it, and not the one that it follows. */
    private static boolean speaksOf(Item item, Block next) {
        Item before = item.scene().orElse(item);
        return next.holdsSimulator()
                && (!before.title().equals(item.title())
                        || (item.position() > before.position() + 1
                                && !namesAPartOf(
                                        item.block(), before.block().simulator().orElseThrow())));
    }

    private static boolean namesAPartOf(Block block, SimCard<?> card) {
        return !Slide.buttonsNamed(List.of(block), card).isEmpty()
                || block.texts()
                        .flatMap(List::stream)
                        .filter(span -> span.is(Span.Style.BOLD))
                        .anyMatch(span -> span.text().equals(card.spec().verb())
                                || card.controls().stream()
                                        .anyMatch(control -> control.label().equals(span.text())));
    }

    private static boolean belongTogether(Block block, Block next) {
        if (isSubject(block) || next instanceof Block.Heading) {
            return false;
        }
        return block.words().endsWith(":")
                || block instanceof Block.Formula
                || next instanceof Block.Formula
                || next instanceof Block.Items
                || (block instanceof Block.Fold && next instanceof Block.Fold);
    }

    private static boolean isExhibit(Block block) {
        return block instanceof Block.Code || block instanceof Block.Figure || block instanceof Block.Table;
    }

    private static boolean isLoneSentence(List<Block> blocks) {
        return blocks.stream()
                        .allMatch(block -> block instanceof Block.Paragraph
                                || block instanceof Block.Callout
                                || block instanceof Block.Heading)
                && blocks.stream().mapToInt(block -> block.words().length()).sum() < FEW_LETTERS;
    }

    /** How full a slide is, where 1 is as much as it holds. */
    private static double share(Slide slide) {
        List<Block> words = new ArrayList<>(slide.words());
        Optional<Block> shown = slide.subject().or(slide::about);
        if (slide.subject().orElse(null) instanceof Block.TaskBlock held) {
            if (held.task() instanceof Hunt || held.task() instanceof Exercise) {
                words.add(held);
            }
            if (held.simulator().isEmpty()) {
                // The rest is for a question's options, or an exercise's code.
                return SlideSpace.heightOf(words) / (SlideSpace.HEIGHT * (held.holdsSimulator() ? 0.58 : 0.2));
            }
        }
        return shown.flatMap(Block::simulator)
                .map(card -> SlideSpace.shareWith(words, card))
                .orElse(SlideSpace.heightOf(words) / SlideSpace.HEIGHT);
    }
}
