package hangtime.web.present;

import hangtime.course.Slide;
import hangtime.study.CardKeys;
import hangtime.study.ShowOfHands;
import hangtime.study.SimCardPresenter;
import hangtime.study.SlideZoom;
import hangtime.study.SlidesPresenter;
import hangtime.study.WhatIf;
import hangtime.web.dom.Browser;
import hangtime.web.dom.Dialog;
import hangtime.web.dom.Icon;
import hangtime.web.dom.Input;
import hangtime.web.dom.Tag;
import hangtime.web.dom.Widgets;
import hangtime.web.page.PageContext;
import hangtime.web.sim.SceneKeys;
import java.util.Locale;
import java.util.Optional;

/** Shows a lesson to a room, in the whole of the window. */
public final class SlideScreen {
    private final SlidesPresenter slides;
    private final PageContext context;
    private final SlideView slide;
    private final Runnable leave;
    private final Tag title = Widgets.heading(1, "");
    private final Tag position = Tag.span("aside", "");
    private final Tag help = Tag.span("aside help", "");
    private final Tag next = Widgets.button("", () -> press(1, false), "main");
    private final Tag whatIf = Widgets.button("", this::toggleWhatIf, "quiet");
    private final Tag screen = Tag.div("presenter");

    public SlideScreen(SlidesPresenter slides, PageContext own, Runnable leave) {
        this.slides = slides;
        this.leave = leave;
        context = own.with(slides.context());
        slide = new SlideView(slides, context);
        Tag foot = Tag.div(
                "slide-foot",
                Widgets.iconButton(Icon.CHEVRON_LEFT, "Previous slide (Shift+Page Up)", () -> slides.turn(-1)),
                position,
                Widgets.iconButton(Icon.CHEVRON_RIGHT, "Next slide (Shift+Page Down)", () -> slides.turn(1)),
                Widgets.iconButton(Icon.GRID, "All slides (O)", this::showOverview),
                help,
                whatIf,
                Widgets.iconButton(Icon.MAXIMIZE, "Fill the screen", Browser::toggleFullScreen),
                Widgets.iconButton(Icon.EYE_OFF, "Blank the screen (B)", () -> screen.mark("blank", true)),
                next,
                Widgets.iconButton(Icon.X, "Stop presenting (Esc)", leave));
        screen.add(
                title,
                slide.tag().on("scroll", this::sayWhatIsNext),
                foot,
                Tag.div("blanket").on("click", () -> screen.mark("blank", false)));
    }

    public Tag tag() {
        return screen;
    }

    /** Call this once it is on the page, where it can be measured. */
    public Runnable begin() {
        Runnable forget = slides.laterListeners();
        resized();
        slides.onChange(this::refresh);
        return forget;
    }

    public void resized() {
        Tag.Box box = screen.box();
        double zoom = SlideZoom.USUAL.onScreen(box.width(), box.height());
        context.appearance().set(context.appearance().look().withZoom(zoom));
        slide.fit();
        sayWhatIsNext();
    }

    /** Takes a key that nothing on the slide has used. A game has the arrows only once it has the focus, since some clickers send those. */
    public void key(Input event) {
        Tag target = new Tag(event.getTarget());
        String key = event.getKey().toLowerCase(Locale.ROOT);
        boolean clicker = key.equals("pagedown") || key.equals("pageup");
        Optional<ShowOfHands> hands =
                slides.hands().filter(any -> event.getCode().matches("(Digit|Numpad)[1-9]"));
        if (event.hasShortcutKey()
                || (event.isAltKey() && hands.isEmpty())
                || event.isDefaultPrevented()
                || Browser.body().find("dialog").isPresent()
                || (target.matches("input") && !clicker)) {
            return;
        }
        boolean taken = true;
        if (screen.matches(".blank")) {
            screen.mark("blank", false);
        } else if (hands.isPresent()) {
            // Where digits are typed with Shift, only Alt is free to take a hand away.
            boolean undoes =
                    event.isAltKey() || (event.isShiftKey() && !event.getCode().equals("Digit" + key));
            hands.get().add(Integer.parseInt(event.getCode().replaceAll("\\D", "")) - 1, undoes ? -1 : 1);
        } else {
            // A button that was clicked keeps the focus, but only one that was tabbed to is meant to have Space.
            taken = !((key.equals(" ") || key.equals("enter")) && target.matches("button:focus-visible, a"))
                    && take(key, event);
        }
        if (taken) {
            event.preventDefault();
        }
    }

    private boolean take(String key, Input event) {
        Optional<SimCardPresenter<?>> card = slides.whatIf()
                .<SimCardPresenter<?>>map(WhatIf::sim)
                .or(() -> slides.content().card());
        switch (key) {
            case "pagedown", "arrowright", "arrowdown", " " -> press(1, event.isShiftKey());
            case "pageup", "arrowleft", "arrowup" -> press(-1, event.isShiftKey());
            case "b", "." -> screen.mark("blank", true);
            case "o" -> showOverview();
            case "i" -> toggleWhatIf();
            case "enter" -> screen.find(".scene").ifPresent(Tag::focus);
            case "escape" -> slides.whatIf().ifPresentOrElse(any -> slides.endWhatIf(), leave);
            default -> {
                return card.flatMap(sim -> SceneKeys.keyOf(event).map(new CardKeys(sim)::tap))
                        .orElse(false);
            }
        }
        return true;
    }

    private void press(int direction, boolean wholeSlide) {
        slides.press(direction, wholeSlide, slide);
    }

    private void toggleWhatIf() {
        slides.whatIf()
                .ifPresentOrElse(
                        any -> slides.endWhatIf(), () -> slides.cardToTry().ifPresent(slides::tryOut));
    }

    private void showOverview() {
        Dialog overview = new Dialog("All slides");
        Tag tiles = Tag.div("overview");
        for (int i = 0; i < slides.slides().size(); i++) {
            int wanted = i;
            Runnable jump = () -> {
                overview.close();
                slides.jumpTo(wanted);
            };
            Slide one = slides.slides().get(i);
            tiles.add(Widgets.button("", jump, "")
                    .add(Tag.span("aside", "%d  %s".formatted(i + 1, one.kind())), Tag.span("", one.title()))
                    .with("aria-current", i == slides.position())
                    .flag("autofocus", i == slides.position()));
        }
        overview.show(Widgets.heading(2, slides.lesson().title()), tiles);
    }

    private void refresh() {
        Optional<WhatIf> trying = slides.whatIf();
        title.text(trying.map(WhatIf::title).orElse(slides.title()));
        position.text("%d / %d".formatted(slides.position() + 1, slides.slides().size()));
        help.text(trying.isPresent() || slides.codeToTry().isPresent() ? "" : slides.help(Browser::keysNamed));
        whatIf.text(trying.isPresent() ? "Back to the slide" : "What if?")
                .show(trying.isPresent() || slides.cardToTry().isPresent());
        trying.ifPresentOrElse(slide::show, () -> slide.show(slides.content()));
        sayWhatIsNext();
        slide.tag().focus();
    }

    private void sayWhatIsNext() {
        String what = slides.next(slide);
        next.text(what).show(!what.isEmpty());
    }
}
