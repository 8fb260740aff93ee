package hangtime.web.lesson;

import hangtime.course.code.ApiSheet;
import hangtime.course.task.Exercise;
import hangtime.study.ExercisePresenter;
import hangtime.study.PreviewPresenter;
import hangtime.text.PlainText;
import hangtime.web.code.CodeEditor;
import hangtime.web.code.CodePanel;
import hangtime.web.code.CodeParts;
import hangtime.web.dom.Browser;
import hangtime.web.dom.Icon;
import hangtime.web.dom.Tag;
import hangtime.web.dom.Widgets;
import hangtime.web.page.Address;
import hangtime.web.sim.SimView;
import java.util.List;

/** An exercise's task and code, beside the scene, the checks and what the code prints. */
record Workbench(ExercisePresenter presenter, Blocks blocks, String lesson) {
    /** It waits its turn if it starts from the exercise before. */
    Tag tag() {
        Tag place = Tag.div("exercise");
        presenter.watch(presenter::isWaiting, waiting -> place.hold(waiting ? veiled() : bench()));
        return place;
    }

    private Tag veiled() {
        Tag veil = Tag.div(
                "row veil",
                Widgets.label(Icon.EYE_OFF, "Your code comes here when you have passed the exercise before.", "aside"),
                Widgets.button("Start from our code", presenter::stopWaiting, "quiet small"));
        return Widgets.card(
                "brief narrow",
                heading(),
                blocks.prose().markdown(presenter.exercise().ask()),
                veil);
    }

    private Tag bench() {
        CodeEditor editor =
                new CodeEditor(presenter.code().text(), presenter.exercise().given());
        PreviewPresenter preview = presenter.preview();
        SimView<?> sim = blocks.card(preview.sim());
        Tag replaying = Tag.div(
                "spread replaying",
                Widgets.saying(Tag.span("", ""), preview, preview::replaying),
                Widgets.button("Back to the example", preview::endReplay, "small"));
        Tag results = new ExerciseResults(presenter, blocks.prose(), editor::goTo).tag();
        Tag run = Tag.div(
                "stack run-side",
                replaying,
                blocks.figure(sim),
                CodeParts.console(preview.sim(), preview::output),
                results);
        preview.watch(preview::replaying, check -> {
            replaying.show(!check.isEmpty());
            run.mark("replay", !check.isEmpty());
        });
        Tag sheet = Widgets.card("sheet");
        presenter.watch(presenter::sheet, open -> {
            run.show(open == ExercisePresenter.Sheet.NONE);
            sheet.show(open != ExercisePresenter.Sheet.NONE).hold(sheet(open));
        });
        presenter.onChangeOf(presenter::sheet, open -> sheet.reveal());
        presenter.on(ExercisePresenter.Event.PLAYING, () -> {
            sim.tag().reveal();
            sim.focusScene();
        });
        presenter.on(ExercisePresenter.Event.CHECKED, results::reveal);
        presenter.on(ExercisePresenter.Event.TROUBLE_FOUND, results::reveal);
        return Tag.div("side-by-side workbench", writing(editor), Tag.div("beside", run, sheet))
                .on("keydown", key -> {
                    if (key.getKey().equals("Enter") && key.hasShortcutKey()) {
                        key.preventDefault();
                        if (key.isShiftKey()) {
                            presenter.check();
                        } else {
                            presenter.run();
                        }
                    }
                });
    }

    private Tag writing(CodeEditor editor) {
        Exercise exercise = presenter.exercise();
        Tag solution = Widgets.shown(opener(ExercisePresenter.Sheet.SOLUTION), presenter, presenter::showsSolution);
        Tag toGame = Widgets.button(
                Icon.FLAG,
                "Open in My game",
                () -> blocks.context().go(new Address(Address.Screen.MY_GAME, lesson, exercise.id())),
                "main");
        presenter.code().onChange(() -> toGame.show(presenter.offersGame()));
        presenter.onChange(() -> toGame.show(presenter.offersGame()));
        Tag buttons = Widgets.row(
                Widgets.button(Icon.PLAY, "Run", presenter::run, "main")
                        .with("title", Browser.keysNamed("Run (Ctrl+Enter)")),
                Widgets.button(Icon.CHECK, "Check", presenter::check, "")
                        .with("title", Browser.keysNamed("Check (Ctrl+Shift+Enter)")),
                toGame,
                TaskParts.hintButton(presenter.hints()),
                Widgets.message(presenter, presenter::busy, "aside"),
                TaskParts.history(presenter, presenter::history));
        return Widgets.card(
                "writing",
                Tag.div("row heading-row", heading(), solution, opener(ExercisePresenter.Sheet.REFERENCE)),
                blocks.prose().markdown(exercise.ask()),
                buttons,
                CodePanel.of(presenter, editor, blocks.context()),
                TaskParts.hints(presenter.hints(), blocks.prose()));
    }

    private Tag heading() {
        return blocks.heading("EXERCISE", Icon.CODE, presenter.exercise());
    }

    private Tag opener(ExercisePresenter.Sheet sheet) {
        return Widgets.toggle(
                        sheet.title(),
                        presenter,
                        () -> presenter.sheet() == sheet,
                        open -> presenter.open(open ? sheet : ExercisePresenter.Sheet.NONE))
                .mark("quiet", true);
    }

    /** A sheet takes the scene's place, so that it is read beside the code. */
    private List<Tag> sheet(ExercisePresenter.Sheet sheet) {
        if (sheet == ExercisePresenter.Sheet.NONE) {
            return List.of();
        }
        String words = sheet == ExercisePresenter.Sheet.SOLUTION
                ? PlainText.fenced("java", presenter.exercise().solution())
                : ApiSheet.MARKDOWN;
        Tag back = Widgets.button(
                Icon.X, "Back to the scene", () -> presenter.open(ExercisePresenter.Sheet.NONE), "quiet small");
        return List.of(
                Tag.div("spread", Widgets.text("goal", sheet.title()), back),
                blocks.prose().markdown(words).mark("sheet-text", true).with("tabindex", 0));
    }
}
