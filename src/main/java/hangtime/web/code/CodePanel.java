package hangtime.web.code;

import hangtime.journal.Chapter;
import hangtime.journal.Draft;
import hangtime.study.CodePresenter;
import hangtime.study.ExercisePresenter;
import hangtime.text.Numbers;
import hangtime.web.dom.Dialog;
import hangtime.web.dom.Icon;
import hangtime.web.dom.Tag;
import hangtime.web.dom.Widgets;
import hangtime.web.journal.SaveStatus;
import hangtime.web.page.PageContext;
import hangtime.web.prose.CodeView;
import java.time.ZoneId;

/** An exercise's editor, under the constants that it is given. */
public final class CodePanel {
    private CodePanel() {}

    public static Tag of(ExercisePresenter presenter, CodeEditor editor, PageContext context) {
        CodePresenter code = presenter.code();
        SaveStatus status = new SaveStatus(
                context, () -> code.isWritten() && !context.study().presenting());
        editor.onEdit(text -> {
            code.edit(text);
            status.edited();
        });
        editor.onFocus(context.lab()::warmUp);
        editor.reportTo(code.keyboard());
        presenter.on(ExercisePresenter.Event.CODE_TRIED, () -> editor.mark(presenter.marks()));
        code.watch(code::text, editor::replace);
        Tag bar = Tag.div(
                "code-bar",
                Widgets.saying(Tag.span("file", ""), code, code::origin),
                status.tag(),
                Widgets.shown(
                        Widgets.button("Earlier versions", () -> offerVersions(code), "quiet small"),
                        code,
                        () -> !code.earlierVersions().isEmpty()),
                Widgets.button(Icon.ROTATE_CCW, "Reset", code::reset, "quiet small"));
        Tag constants = Widgets.saying(Tag.div("constants"), presenter.preview().sim(), presenter.preview()::constants)
                .with("translate", "no");
        return Tag.div(
                "code-block code-panel", bar, Widgets.message(code, code::notice, "aside"), constants, editor.tag());
    }

    private static void offerVersions(CodePresenter code) {
        Dialog dialog = new Dialog("Earlier versions");
        Tag list = Tag.div("choices");
        for (Draft draft : code.earlierVersions()) {
            String name = "%s · %s"
                    .formatted(
                            Chapter.date(draft.updated(), ZoneId.systemDefault()),
                            Numbers.counted(draft.code().lines().count(), "line"));
            Runnable back = () -> {
                dialog.close();
                code.bringBack(draft);
            };
            list.add(Widgets.fold(
                    Tag.span("", name),
                    () -> Tag.div(
                            "stack",
                            CodeView.listing("java", draft.code()),
                            Widgets.row(Widgets.button(Icon.ROTATE_CCW, "Bring this back", back, "small")))));
        }
        dialog.show(dialog.titleBar(), list);
    }
}
