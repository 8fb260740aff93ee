package hangtime.web.shell;

import hangtime.classroom.homework.StudentHomework;
import hangtime.classroom.site.Site;
import hangtime.course.Course;
import hangtime.journal.Bookmark;
import hangtime.journal.Notebook;
import hangtime.journal.Place;
import hangtime.study.CourseProgress;
import hangtime.study.PageMemory;
import hangtime.study.SlidesPresenter;
import hangtime.study.studio.GameLibrary;
import hangtime.web.dom.Dialog;
import hangtime.web.dom.Frames;
import hangtime.web.dom.Tag;
import hangtime.web.homework.HandInScreen;
import hangtime.web.homework.HomeworkScreen;
import hangtime.web.journal.JournalScreen;
import hangtime.web.lesson.LessonPage;
import hangtime.web.page.Address;
import hangtime.web.page.PageContext;
import hangtime.web.present.SlideScreen;
import hangtime.web.screens.ConceptCheckScreen;
import hangtime.web.screens.GlossaryScreen;
import hangtime.web.screens.PlaygroundScreen;
import hangtime.web.screens.ReviewScreen;
import hangtime.web.studio.StudioScreen;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Shows one screen at a time of one student's open work, and keeps their place in it. */
final class Screens {
    private final Shell shell;
    private final Notebook notebook;
    private final Course course;
    private final CourseProgress progress;
    private final LessonReading reading;
    private final Map<String, PageMemory> memories = new HashMap<>();
    private final List<Runnable> onLeaving = new ArrayList<>();
    private Course.Listing lesson;
    private @Nullable LessonPage page;
    private @Nullable SlidesPresenter talk;
    private @Nullable SlideScreen slides;

    /** It is kept from one visit to the next for its undo. */
    private @Nullable GameLibrary games;

    Screens(Shell shell, Site site, Course course, Notebook notebook, Frames frames) {
        this.shell = shell;
        this.course = course;
        this.notebook = notebook;
        lesson = notebook.opening().lessonIn(course, Optional.empty());
        progress = new CourseProgress(course, () -> notebook);
        reading = new LessonReading(site, course, notebook, progress, frames);
    }

    Notebook notebook() {
        return notebook;
    }

    Optional<SlideScreen> slides() {
        return Optional.ofNullable(slides);
    }

    /** Catches the outline up with an answer or an entry. */
    void recount() {
        progress.recount(page != null ? List.of(lesson) : course.listings());
    }

    /** Shows whatever the address bar names, or else where the student left off. */
    void show() {
        leave();
        PageContext context = shell.newContext(notebook, onLeaving);
        onLeaving.add(progress.laterListeners());
        Optional<Address> named = Address.parse(Tab.hash());
        boolean toHomework =
                context.site().homework().isPresent() && notebook.bookmark().isEmpty();
        Address wanted = named.orElse(Address.of(toHomework ? Address.Screen.HOMEWORK : Address.Screen.LESSON));
        if (named.isEmpty() && toHomework) {
            // Once a lesson has been opened, Back to no address would mean that lesson.
            Tab.notePlace(wanted.hash(), 0);
        }
        switch (wanted.screen()) {
            case LESSON -> showLesson(context, wanted);
            case SLIDES -> showSlides(context, wanted);
            case PLAYGROUND -> show(context, wanted, "Playground", PlaygroundScreen.of(context, wanted));
            case MY_GAME -> showStudio(context, wanted);
            case JOURNAL -> show(context, wanted, "Learning journal", JournalScreen.of(context, lesson));
            case REVIEW -> show(context, wanted, "Review", ReviewScreen.of(context));
            case HOMEWORK -> show(context, wanted, "Homework", HomeworkScreen.of(context));
            case HAND_IN -> show(context, wanted, "Hand in", HandInScreen.of(context, shell.workElsewhere(notebook)));
            case GLOSSARY ->
                course.glossary()
                        .ifPresentOrElse(
                                terms -> show(
                                        context, wanted, "Glossary", GlossaryScreen.of(context, terms, wanted.name())),
                                () -> showLesson(context, wanted));
            case CONCEPT_CHECK ->
                course.conceptCheck()
                        .ifPresentOrElse(
                                check -> show(context, wanted, "Concept check", ConceptCheckScreen.of(context, check)),
                                () -> showLesson(context, wanted));
        }
    }

    void close() {
        reading.stop();
        leave();
    }

    void scrolled() {
        Optional.ofNullable(page).ifPresent(LessonPage::fillTheWindow);
    }

    void notePlace() {
        if (page != null) {
            double place = page.place();
            Tab.notePlace(Address.of(lesson, "").hash(), place);
            notebook.setBookmark(new Bookmark(lesson.id(), place));
        }
    }

    void nextTask() {
        Set<Place> set = new StudentHomework(notebook).setIn(course);
        double place = page == null ? 0 : page.place();
        // Each lesson is read only when those before it have nothing left.
        List<Course.Listing> all = course.listings();
        for (int ahead = 0; ahead < all.size(); ahead++) {
            reading.finish(all.get((all.indexOf(lesson) + ahead) % all.size()));
            Optional<CourseProgress.NextStep> step = progress.nextStep(lesson, place, set);
            if (step.isPresent()) {
                goTo(step.get().lesson(), step.get().place());
                return;
            }
        }
        shell.go(Address.of(Address.Screen.HAND_IN));
    }

    void present() {
        int block = page == null ? SlidesPresenter.NO_PAGE : (int) Math.max(0, Math.round(page.place()) - 1);
        shell.go(new Address(Address.Screen.SLIDES, lesson.id(), ""));
        Optional.ofNullable(talk).ifPresent(shown -> shown.resume(shown.context(), lesson, block));
    }

    void startAgain() {
        Runnable clear = () -> {
            notebook.startAgain(lesson.id());
            memories.remove(lesson.id());
            shell.go(Address.of(lesson, ""));
        };
        Dialog.ask(
                "Start “%s” again?".formatted(lesson.title()),
                "Its page is cleared. Your journal answers become notes, and your earlier tries still go in a hand-in.",
                new Dialog.Answer("Start again", clear));
    }

    private void goTo(Course.Listing wanted, int place) {
        if (page == null || !wanted.equals(lesson)) {
            shell.go(Address.of(wanted, ""));
        }
        Optional.ofNullable(page).ifPresent(shown -> shown.show(place));
    }

    private void showLesson(PageContext context, Address wanted) {
        Optional<Course.Listing> named =
                course.find(wanted.name()).filter(any -> wanted.screen() == Address.Screen.LESSON);
        lesson = named.orElse(lesson);
        reading.want(lesson);
        LessonPage shown = new LessonPage(
                context, lesson, memories.computeIfAbsent(lesson.id(), id -> new PageMemory()), progress);
        onLeaving.add(shown::leave);
        show(context, Address.of(lesson, ""), lesson.title(), shown.tag());
        if (Tab.place() >= 0 || named.isEmpty()) {
            shown.goTo(Tab.place() >= 0 ? Tab.place() : notebook.opening().placeIn(lesson));
        } else {
            shown.show(wanted.anchor());
        }
        page = shown;
        notePlace();
    }

    private void showStudio(PageContext context, Address wanted) {
        if (games == null) {
            games = new GameLibrary(notebook, course.id(), context.lab());
        }
        StudioScreen studio = new StudioScreen(games, context);
        onLeaving.add(studio::leave);
        show(context, wanted, "My game", studio.tag());
        // The address then forgets its exercise, so that a reload or Back makes no other game.
        Tab.notePlace(Address.of(Address.Screen.MY_GAME).hash(), 0);
        studio.open(wanted);
    }

    private void showSlides(PageContext context, Address wanted) {
        lesson = course.find(wanted.name()).orElse(lesson);
        Set<String> withheld = new StudentHomework(notebook).withheldIn(course);
        SlidesPresenter shown = talk != null && talk.withheld().equals(withheld)
                ? talk
                : new SlidesPresenter(context.study(), lesson, 0, withheld);
        talk = shown;
        if (!wanted.anchor().isEmpty() || !shown.lesson().id().equals(lesson.id())) {
            shown.openLesson(lesson, wanted.anchor());
        }
        Runnable stop = () -> {
            int block = shown.leaveForPage();
            course.find(shown.lesson().id()).ifPresent(reached -> shell.go(Address.of(reached, "")));
            Optional.ofNullable(page).ifPresent(reached -> reached.goTo(block == 0 ? 0 : block + 1));
        };
        SlideScreen screen = new SlideScreen(shown, context, stop);
        slides = screen;
        shell.showAlone(lesson.title(), screen.tag());
        onLeaving.add(screen.begin());
        onLeaving.add(() -> context.appearance().set(context.appearance().look().withZoom(1)));
    }

    private void show(PageContext context, Address shown, String title, Tag screen) {
        shell.show(title, TopBar.of(context, shell, this, title), Outline.of(context, progress, shown), screen);
    }

    /** Its screen stays in view until the next is shown, but no longer has a place to note. */
    void leave() {
        page = null;
        slides = null;
        onLeaving.forEach(Runnable::run);
        onLeaving.clear();
    }
}
