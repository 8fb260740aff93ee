package hangtime.web.studio;

import hangtime.journal.Place;
import hangtime.study.SaveIndicator;
import hangtime.study.play.PlayPresenter;
import hangtime.study.studio.GameCommands;
import hangtime.study.studio.GameLibrary;
import hangtime.study.studio.Notice;
import hangtime.study.studio.ProjectCode;
import hangtime.study.studio.StudioPresenter;
import hangtime.web.dom.Browser;
import hangtime.web.dom.BrowserSpeaker;
import hangtime.web.dom.Icon;
import hangtime.web.dom.Input;
import hangtime.web.dom.Tag;
import hangtime.web.dom.Widgets;
import hangtime.web.journal.SaveStatus;
import hangtime.web.page.Address;
import hangtime.web.page.PageContext;
import hangtime.web.play.PlayView;
import hangtime.web.play.Sharing;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** My game: a row of menus and Play, over the controller and the level. */
public final class StudioScreen {
    /** A gesture that goes on for longer than this is saved as it stands. */
    private static final int LONGEST_UNSAVED_MILLIS = 1000;

    private final PageContext context;
    private final GameLibrary library;
    private final StudioPresenter studio;
    private final Notice notice;
    private final GameCommands commands;
    private final Searcher searcher;
    private final LevelPane level;
    private final ControllerPane controller;
    private final Tag tag;
    private final Runnable stopListening;

    private Optional<PlayPresenter> playing = Optional.empty();

    public StudioScreen(GameLibrary library, PageContext context) {
        this.context = context;
        this.library = library;
        studio = library.studio();
        Runnable studios = studio.laterListeners();
        Runnable codes = studio.code().laterListeners();
        stopListening = () -> List.of(studios, codes).forEach(Runnable::run);
        notice = new Notice(studio);
        commands = new GameCommands(library, notice);
        searcher = new Searcher(studio, this::isMoving);
        level = new LevelPane(studio, notice, searcher.tester(), context);
        controller = new ControllerPane(commands, this::runCode, context);
        tag = Tag.div(
                "studio fills",
                Widgets.heading(1, "My game").mark("spoken", true),
                bar(),
                Tag.div("studio-columns", level.tag(), controller.tag()));
        studio.watch(() -> studio.game().isCoded(), coded -> tag.mark("coded", coded));
        // Whatever ends a drag or a key press ends a step of undo.
        List.of("pointerup", "pointercancel", "keyup", "change")
                .forEach(event -> tag.on(event, () -> Browser.after(0, studio::endGesture)));
        tag.on("keydown", this::pressed).on("click", this::handOverKeyboard);
        if (library.isUntouched()) {
            notice.say("This game is yours. Choose a brush and paint, or move a slider. Then press Play.");
        }
    }

    public Tag tag() {
        return tag;
    }

    /** Turns to the game of whichever exercise the address names, if the student has code there. */
    public void open(Address address) {
        ProjectCode.of(context.course(), context.notebook().drafts(), new Place(address.name(), address.anchor()))
                .ifPresent(project -> notice.run(() -> commands.open(project)));
        level.focus();
    }

    public void leave() {
        playing.ifPresent(PlayPresenter::close);
        studio.endStep();
        searcher.stop();
        stopListening.run();
    }

    private Tag bar() {
        Menus menus = new Menus(commands, () -> level.setPainting(true), context);
        Tag undo = Widgets.iconButton(
                Icon.CORNER_UP_LEFT, Browser.keysNamed("Undo (Ctrl+Z)"), () -> notice.run(studio::undo));
        Tag redo = Widgets.iconButton(
                Icon.CORNER_UP_RIGHT, Browser.keysNamed("Redo (Ctrl+Y)"), () -> notice.run(studio::redo));
        // A button that is disabled while it has the focus would drop it.
        studio.watch(studio::canUndo, can -> undo.with("aria-disabled", !can));
        studio.watch(studio::canRedo, can -> redo.with("aria-disabled", !can));
        return Tag.div(
                "row studio-bar",
                menus.games(),
                menus.levels(),
                Widgets.button(Icon.PLUS, "Add a level", menus::addLevel, "quiet small"),
                saving(),
                Tag.div(
                        "row studio-commands",
                        undo,
                        redo,
                        Widgets.button(Icon.SHARE_2, "Share my game…", this::share, ""),
                        Widgets.button(Icon.PLAY, "Play", () -> notice.run(this::play), "main")));
    }

    /** Saves as the student goes, and returns what says so. */
    private Tag saving() {
        SaveStatus status = new SaveStatus(context, () -> !library.isUntouched());
        Tag waiting = Widgets.text("save-status", SaveIndicator.Status.SAVING.words());
        Tag place = Tag.div("studio-saved", status.tag());
        studio.onChangeOf(studio::hasUnsavedChanges, unsaved -> {
            place.hold(unsaved ? waiting : status.tag());
            if (unsaved) {
                Browser.after(LONGEST_UNSAVED_MILLIS, studio::save);
            } else {
                status.edited();
            }
        });
        return place;
    }

    private void runCode() {
        level.setPainting(false);
        studio.code().run();
    }

    private void play() {
        level.focus();
        PlayPresenter play = new PlayPresenter(
                studio, context.notebook(), new BrowserSpeaker(), context.appearance()::reducedMotion);
        playing = Optional.of(play);
        PlayView.open(play, context.appearance(), context.frames(), Optional.of(() -> {
            playing = Optional.empty();
            if (!play.troubles().isEmpty()) {
                controller.showTroubles(play.troubles());
            }
        }));
    }

    private void share() {
        studio.endStep();
        Sharing.ask(studio.game(), context.lab());
    }

    private boolean isMoving() {
        return playing.isPresent() || level.isMoving();
    }

    private void pressed(Input event) {
        if (!event.hasShortcutKey() || event.isDefaultPrevented()) {
            return;
        }
        String key = event.getKey().toLowerCase(Locale.ROOT);
        // A field or the editor has an undo of its own.
        boolean typing = new Tag(event.getTarget()).matches("textarea, input[type=text], [contenteditable]");
        if (!typing && (key.equals("z") || key.equals("y"))) {
            event.preventDefault();
            notice.run(key.equals("y") || event.isShiftKey() ? studio::redo : studio::undo);
        } else if (key.equals("enter") && studio.game().isCoded()) {
            event.preventDefault();
            runCode();
        }
    }

    /** After a click on a button or a slider, Space must paint or jump. Someone who tabbed keeps their place. */
    private void handOverKeyboard(Input click) {
        if (click.getDetail() > 0
                && tag.find(":is(button, summary, [type=range]):focus").isPresent()) {
            level.focus();
        }
    }
}
