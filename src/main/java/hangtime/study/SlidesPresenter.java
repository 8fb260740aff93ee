package hangtime.study;

import hangtime.course.Block;
import hangtime.course.Course;
import hangtime.course.Lesson;
import hangtime.course.Slide;
import hangtime.course.sim.Replay;
import hangtime.course.task.Exercise;
import hangtime.game.Game;
import hangtime.journal.KeptRun;
import hangtime.journal.Notebook;
import hangtime.sims.Simulator;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A course as slides for a room. It works in a notebook of its own that is never saved. */
public final class SlidesPresenter extends Presenter {
    /** In place of a block, for a talk that was not started from a lesson's page. */
    public static final int NO_PAGE = -1;

    private static final String WITHHELD = """
            **This lesson is set as homework, so its slides are put away.** They would show the answers.

            They come back with your feedback, or once you have handed in and any due date has passed. Press Esc to leave.

            A teacher presents from a profile that has not opened this homework.
            """;

    /** Where a slide is shown, which may be too short for it. A direction is 1 for down and -1 for up. */
    public interface Viewport {
        boolean canScroll(int direction);

        void scroll(int direction);
    }

    /** Where the page was last known to be. */
    private record Start(String lesson, int block) {}

    private final Notebook scratch = Notebook.scratch(Clock.systemUTC());
    private final Map<Deck.Vote, ShowOfHands> hands = new HashMap<>();
    private final Map<String, Deck> decks = new HashMap<>();
    private final Set<String> withheld;
    private StudyContext context;
    private Deck deck;
    private Start start;
    private int slide;
    private @Nullable WhatIf whatIf;

    /**
     * Starts at the slide that holds one of a lesson's blocks. The lessons whose ids are {@code withheld} are someone's
     * open homework, and each has one slide that says so.
     */
    public SlidesPresenter(StudyContext own, Course.Listing listing, int block, Set<String> withheld) {
        this.withheld = withheld;
        context = scratchOf(own);
        deck = deckOf(listing);
        start = new Start(listing.id(), block);
        goTo(deck.slideOf(block));
    }

    /** Whether this is the course that it shows, perhaps edited. Any course can claim any id. */
    public boolean isOf(Course course) {
        Course own = context.course();
        return own.id().equals(course.id())
                && own.files().origin().equals(course.files().origin());
    }

    public Set<String> withheld() {
        return withheld;
    }

    /** Carries on where the talk was left, unless the teacher has since gone to another section. */
    public void resume(StudyContext own, Course.Listing listing, int block) {
        follow(own);
        endWhatIf();
        boolean moved = !start.lesson().equals(listing.id())
                || (start.block() != NO_PAGE && deckOf(listing).areFarApart(start.block(), block));
        start = new Start(listing.id(), block);
        if (moved) {
            open(listing, block);
        }
    }

    /** Stops for now, and gives the block of {@link #lesson} at which the page is to be put. */
    public int leaveForPage() {
        start = new Start(lesson().id(), slides().get(slide).firstBlock());
        return start.block();
    }

    public StudyContext context() {
        return context;
    }

    public Lesson lesson() {
        return deck.lesson();
    }

    public List<Slide> slides() {
        return deck.slides();
    }

    /** Which of the lesson's slides is on show, from 0. */
    public int position() {
        return slide;
    }

    public String title() {
        return slides().get(slide).title();
    }

    public SlideContent content() {
        return deck.steps(slide).get(deck.reached(slide)).content().get();
    }

    /** The hands to count, while all of a question's options are on show. */
    public Optional<ShowOfHands> hands() {
        for (SlideContent.Piece piece : content().pieces()) {
            if (whatIf == null
                    && piece instanceof SlideContent.Options poll
                    && poll.shown().size() == poll.hands().options()
                    && !(poll.marked() && content().card().isPresent())) {
                return Optional.of(poll.hands());
            }
        }
        return Optional.empty();
    }

    /** What {@link #forward} will do. It is empty at the end of the course. */
    public String next() {
        if (whatIf != null) {
            return "Run it";
        } else if (hasMoreSteps()) {
            return deck.steps(slide).get(deck.reached(slide) + 1).label();
        } else if (slide + 1 < slides().size()) {
            return "Next slide";
        }
        return neighbour(1).map(any -> "Next lesson").orElse("");
    }

    /** What else the teacher can do on this slide, or else the lesson's title. The view says what keys are called. */
    public String help(UnaryOperator<String> keysNamed) {
        SlideContent content = content();
        Optional<SimCardPresenter<?>> live = content.card().filter(sim -> !sim.isLocked());
        if (hands().isPresent()) {
            return keysNamed.apply("Number keys count hands; Alt undoes");
        } else if (content.graph().filter(graph -> !graph.line().isLocked()).isPresent()) {
            return "Draw the class's line";
        } else if (content.marker().isPresent() && live.isEmpty()) {
            return "Click the scene to place the marker";
        } else if (codeToTry().isPresent()) {
            return "To edit the code, open What if? (I)";
        }
        return live.filter(sim -> !sim.card().pad().isEmpty())
                .map(game -> "Click the scene or press Enter to play")
                .orElse(lesson().title());
    }

    /** What a {@link #press} forward will do. */
    public String next(Viewport viewport) {
        return scrolls(1, viewport) ? "Scroll down" : next();
    }

    /** A press of the clicker, forward for 1 and back for -1. A slide that is too long is scrolled through first. */
    public void press(int direction, boolean wholeSlide, Viewport viewport) {
        if (wholeSlide) {
            turn(direction);
        } else if (scrolls(direction, viewport)) {
            viewport.scroll(direction);
        } else if (direction > 0) {
            forward();
        } else {
            back();
        }
    }

    /** Does the next thing that this slide has to show, or else turns to the next slide. */
    public void forward() {
        if (whatIf != null) {
            whatIf.play();
        } else if (hasMoreSteps()) {
            goToStep(deck.reached(slide) + 1);
        } else {
            turn(1);
        }
    }

    /** Takes back the latest step, or else turns to the slide before. */
    public void back() {
        if (whatIf != null) {
            endWhatIf();
        } else if (deck.reached(slide) > 0) {
            goToStep(deck.reached(slide) - 1);
        } else {
            turn(-1);
        }
    }

    public void goToStep(int step) {
        deck.reach(slide, step);
        changed();
    }

    /** Goes to the next slide for 1 and the one before for -1, and past either end into the neighbouring lesson. */
    public void turn(int direction) {
        if (slide + direction >= 0 && slide + direction < slides().size()) {
            goTo(slide + direction);
            return;
        }
        neighbour(direction).ifPresent(next -> {
            deck = deckOf(next);
            goTo(direction > 0 ? 0 : slides().size() - 1);
        });
    }

    /** Goes to one of the lesson's slides, and finds it as it was left. */
    public void goTo(int wanted) {
        slide = wanted;
        whatIf = null;
        if (deck.reached(slide) == 0) {
            deck.reach(slide, 0);
        }
        changed();
    }

    /** Goes to the first step of one of the lesson's slides, so that no answer is given away. Its counts stay. */
    public void jumpTo(int wanted) {
        deck.reach(wanted, 0);
        goTo(wanted);
    }

    /** Goes to the slide that holds one of a lesson's top-level blocks. */
    private void open(Course.Listing listing, int block) {
        deck = deckOf(listing);
        goTo(deck.slideOf(block));
    }

    /** Goes to the slide with a heading's anchor or a block's id, or to the first if that is empty. */
    public void openLesson(Course.Listing listing, String anchor) {
        deck = deckOf(listing);
        jumpTo(deck.slideOf(anchor.isEmpty() ? 0 : lesson().indexOf(anchor)));
    }

    /** Takes up an edited version of the course, at about the same place. The counts stay, and the slides start afresh. */
    private void follow(StudyContext own) {
        if (!own.course().equals(context.course())) {
            context = scratchOf(own);
            decks.clear();
            Course course = context.course();
            open(
                    course.find(lesson().id()).orElse(course.listings().get(0)),
                    slides().get(slide).firstBlock());
        }
    }

    public Optional<WhatIf> whatIf() {
        return Optional.ofNullable(whatIf);
    }

    /** The slide's card, if a teacher may have all of its controls. Those of a mystery would give its answer away. */
    public Optional<SimCardPresenter<?>> cardToTry() {
        return content()
                .card()
                .or(() -> deck.cardOf(slide))
                .filter(sim -> sim.card().canBeKept());
    }

    /** Whether what is on show could be heard. */
    public boolean hasSounds() {
        return whatIf != null
                ? whatIf.sim().hasSounds()
                : codeToTry().isPresent()
                        || content().card().filter(SimCardPresenter::hasSounds).isPresent();
    }

    /** The slide's exercise, whose code a teacher may want to edit in front of the class. */
    public Optional<Block> codeToTry() {
        return slides().get(slide)
                .subject()
                .filter(block -> block instanceof Block.TaskBlock held && held.task() instanceof Exercise);
    }

    public void tryOut(SimCardPresenter<?> card) {
        tryOut(card.card().title(), card);
    }

    public void tryOut(String title, SimCardPresenter<?> card) {
        show(WhatIf.of(title, card, context));
    }

    public void tryOut(Simulator<?> simulator) {
        show(WhatIf.of(simulator, context));
    }

    /** It throws a {@link hangtime.text.BadInputException} if the setup is damaged. */
    public void tryOut(KeptRun setup) {
        show(WhatIf.of(setup.name(), Replay.read(setup.recording()), context));
    }

    /** A game's sliders, in its first level. */
    public void tryOut(Game game) {
        show(WhatIf.of(game, context));
    }

    public void endWhatIf() {
        show(null);
    }

    private void show(@Nullable WhatIf wanted) {
        whatIf = wanted;
        changed();
    }

    private boolean scrolls(int direction, Viewport viewport) {
        return whatIf == null && viewport.canScroll(direction);
    }

    private boolean hasMoreSteps() {
        return deck.reached(slide) + 1 < deck.steps(slide).size();
    }

    private Optional<Course.Listing> neighbour(int direction) {
        return context.course().neighbour(lesson().id(), direction);
    }

    private StudyContext scratchOf(StudyContext own) {
        return new StudyContext(own.course(), () -> scratch, own.reducedMotion(), own.runner(), true);
    }

    private Deck deckOf(Course.Listing listing) {
        return decks.computeIfAbsent(listing.id(), id -> {
            Lesson lesson = context.course().lesson(listing);
            return new Deck(
                    context, lesson, withheld.contains(id) ? notice(lesson) : Slide.of(lesson), hands, this::changed);
        });
    }

    private List<Slide> notice(Lesson lesson) {
        List<Block> words = context.course().prose(lesson, WITHHELD);
        return List.of(new Slide(lesson.title(), 0, words, Optional.empty(), Optional.empty()));
    }
}
