package hangtime.web.studio;

import hangtime.course.code.ApiSheet;
import hangtime.course.code.Trouble;
import hangtime.game.GameCode;
import hangtime.study.studio.CodeStart;
import hangtime.study.studio.GameCodePresenter;
import hangtime.study.studio.GameCommands;
import hangtime.study.studio.StudioPresenter;
import hangtime.web.code.CodeEditor;
import hangtime.web.code.CodeParts;
import hangtime.web.dom.Browser;
import hangtime.web.dom.Dialog;
import hangtime.web.dom.Icon;
import hangtime.web.dom.Tag;
import hangtime.web.dom.Widgets;
import hangtime.web.page.PageContext;
import hangtime.web.prose.CodeView;
import hangtime.web.prose.Prose;
import java.util.List;

/** The game's code: an editor with Run over it, and under it what went wrong and what was printed. */
final class CodePane {
    private final GameCommands commands;
    private final GameCodePresenter code;
    private final PageContext context;
    private final CodeEditor editor;
    private final Tag run;
    private final Tag tag;

    CodePane(GameCommands commands, Runnable runCode, PageContext context) {
        this.commands = commands;
        this.context = context;
        StudioPresenter studio = commands.library().studio();
        code = studio.code();
        editor = new CodeEditor(code.text(), GameCode.SLIDERS);
        editor.onEdit(text -> {
            code.edit(text);
            studio.endGesture();
        });
        editor.onFocus(context.lab()::warmUp);
        editor.reportTo(code.keyboard());
        run = Widgets.button(Icon.PLAY, "Run", runCode, "main small")
                .with("title", Browser.keysNamed("Run (Ctrl+Enter)"));
        Tag offer = Tag.div(
                "stack code-offer",
                Widgets.heading(2, "Move the jumper with your own Java"),
                Widgets.text("", GameCodePresenter.INVITATION),
                starts(() -> {}));
        Tag writing = writing(studio);
        tag = Tag.div("code-pane", offer, writing);
        studio.watch(code::text, text -> {
            editor.replace(text);
            // Someone who has just deleted it all is about to type, or to paste.
            boolean offering = text.isBlank() && !editor.tag().matches(":focus-within");
            offer.show(offering);
            writing.show(!offering);
        });
        code.watch(code::marks, editor::mark);
    }

    Tag tag() {
        return tag;
    }

    /** Shows what stopped Play, with the caret at the first of it. */
    void showTroubles(List<Trouble> troubles) {
        code.foundWrong(troubles);
        editor.goTo(troubles.get(0));
    }

    private Tag writing(StudioPresenter studio) {
        Tag status = Widgets.message(code, code::status, "aside");
        studio.onChangeOf(code::status, status::text);
        Tag troubles = Widgets.live("");
        code.watch(
                code::troubles,
                found -> troubles.hold(found.isEmpty() ? List.of() : List.of(CodeParts.troubles(found, editor::goTo))));
        Tag printed = Tag.of("pre", "printed")
                .with("tabindex", 0)
                .with("role", "log")
                .with("aria-live", "off")
                .named("What your code printed");
        code.watch(
                code::output,
                text -> printed.show(!text.isEmpty())
                        .text(text)
                        .element()
                        .setScrollTop(printed.element().getScrollHeight()));
        return Tag.div(
                "code-writing",
                Tag.div(
                        "row code-tools",
                        run,
                        status,
                        Widgets.button("Help", this::showHelp, "quiet small"),
                        Widgets.button("Start again…", this::offerStarts, "quiet small")),
                editor.tag(),
                troubles,
                printed);
    }

    private Tag starts(Runnable first) {
        Tag starts = Tag.div("stack");
        for (CodeStart start :
                CodeStart.offered(context.course(), context.notebook().drafts())) {
            Runnable begin = () -> {
                first.run();
                commands.startCode(start.how());
                run.focus();
            };
            starts.add(
                    Widgets.button("Start from " + start.source(), begin, starts.matches(":empty") ? "main" : ""),
                    Widgets.text("aside", start.effect()));
        }
        return starts;
    }

    private void offerStarts() {
        Menu menu = new Menu("Start again", commands.notice());
        menu.show(Widgets.text("", "This replaces your code. Undo brings it back."), starts(Dialog::closeAll));
    }

    private void showHelp() {
        Prose prose = new Prose(
                context, context.course().lesson(context.course().listings().get(0)));
        new Menu("What your code can use", commands.notice())
                .show(
                        Widgets.fold(
                                Tag.span("", "Sliders as code"), () -> CodeView.listing("java", code.slidersAsCode())),
                        prose.markdown(ApiSheet.forAGame(GameCode.SLIDERS)).mark("code-reference", true));
    }
}
