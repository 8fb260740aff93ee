package hangtime.study;

import hangtime.course.Course;
import hangtime.course.Lesson;
import hangtime.journal.Notebook;
import java.time.Clock;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A course as slides for a room. It works in a notebook of its own that is never saved. */
public final class SlidesPresenter extends Presenter {
    private final StudyContext context;
    private Lesson lesson;
    private Deck deck;
    private int page;
    private Deck.Showing showing;
    private @Nullable String revealed;

    /** Starts at the slide that holds one of a lesson's blocks. */
    public SlidesPresenter(StudyContext own, Course.Listing listing, int block) {
        Notebook scratch = Notebook.scratch(Clock.systemUTC());
        context = new StudyContext(own.course(), () -> scratch, own.reducedMotion(), own.runner(), true);
        load(listing);
        go(deck.pageOf(block));
    }

    public StudyContext context() {
        return context;
    }

    public Lesson lesson() {
        return lesson;
    }

    public SlideContent content() {
        return showing.content();
    }

    public String section() {
        return deck.pages().get(page).section();
    }

    public String position() {
        return "%d / %d".formatted(page + 1, deck.pages().size());
    }

    /** The hands to count, on a slide that has options. */
    public Optional<ShowOfHands> hands() {
        return content() instanceof SlideContent.Board board && board.hands().options() > 0
                ? Optional.of(board.hands())
                : Optional.empty();
    }

    public boolean canReveal() {
        return revealed == null && showing.reveal().isPresent();
    }

    /** The Markdown that revealing has added to the slide. */
    public Optional<String> answer() {
        return Optional.ofNullable(revealed).filter(text -> !text.isBlank());
    }

    public void reveal() {
        if (canReveal()) {
            revealed = showing.reveal().orElseThrow().get();
            changed();
        }
    }

    /** Goes to the next slide for 1 and the one before for -1, and past either end into the neighbouring lesson. */
    public void step(int direction) {
        if (page + direction >= 0 && page + direction < deck.pages().size()) {
            go(page + direction);
            return;
        }
        context.course().neighbour(lesson.id(), direction).ifPresent(next -> {
            load(next);
            go(direction > 0 ? 0 : deck.pages().size() - 1);
        });
    }

    /** Goes to the slide under a heading's anchor, or to the first if that is empty. */
    public void openLesson(Course.Listing listing, String anchor) {
        load(listing);
        go(anchor.isEmpty() ? 0 : deck.pageOf(lesson.indexOf(anchor) + 1));
    }

    private void load(Course.Listing listing) {
        lesson = context.course().lesson(listing);
        deck = new Deck(context, lesson);
    }

    private void go(int wanted) {
        page = wanted;
        showing = deck.pages().get(page).show().get();
        revealed = null;
        changed();
    }
}
