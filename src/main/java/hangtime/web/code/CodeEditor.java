package hangtime.web.code;

import static java.util.stream.Collectors.joining;

import hangtime.course.code.Edit;
import hangtime.course.code.Given;
import hangtime.course.code.Token;
import hangtime.course.code.Trouble;
import hangtime.study.CompletionPresenter;
import hangtime.study.KeyboardTurn;
import hangtime.web.dom.Browser;
import hangtime.web.dom.Input;
import hangtime.web.dom.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/**
 * Edits Java, with colours, line numbers, auto-indent and error marks. It is a plain text box that lies unseen over a
 * coloured copy of its text, so that undo, touch keyboards and screen readers are the browser's own.
 */
public final class CodeEditor {
    private final Tag lines = Tag.div("code-lines").with("aria-hidden", true);
    private final Tag box = Tag.of("textarea", "")
            .with("spellcheck", false)
            .with("autocapitalize", "off")
            .with("autocorrect", "off")
            .with("autocomplete", "off")
            .named(
                    "Your code. Tab indents, and Control with Space suggests names. To leave, press Escape and then Tab.");
    private final Tag editor = Tag.div("code-editor", Tag.div("code-sheet", lines, box))
            .with("dir", "ltr")
            .with("translate", "no");
    private final CompletionList completions;

    /** Someone who is tabbing through the page passes through, unless they start to edit. */
    private boolean tabLeaves = true;

    public CodeEditor(String code, List<Given> given) {
        completions = new CompletionList(new CompletionPresenter(given), this);
        editor.add(completions.tag());
        box.setValue(code)
                .on("input", () -> mark(List.of()))
                .on("keydown", this::pressed)
                .on("pointerdown", () -> tabLeaves = false)
                .on("blur", () -> tabLeaves = true);
        completions.listenTo(box);
        mark(List.of());
    }

    public Tag tag() {
        return editor;
    }

    public String code() {
        return box.value();
    }

    public void onEdit(Consumer<String> listener) {
        box.on("input", () -> listener.accept(code()));
    }

    public void onFocus(Runnable listener) {
        box.on("focus", listener);
    }

    public void reportTo(KeyboardTurn turn) {
        box.on("pointerdown", turn::codeTouched);
        turn.seeOtherText(() -> Browser.isKeyboardInText() && !box.matches(":focus"));
    }

    /** Shows other code, which is no edit. */
    public void replace(String code) {
        if (!code.equals(code())) {
            box.setValue(code);
            mark(List.of());
        }
    }

    /** Its code can still be selected and copied. */
    public void makeReadOnly(String description) {
        box.flag("readonly", true).named(description);
    }

    /** Marks where things went wrong, until the next edit. */
    public void mark(List<Trouble> troubles) {
        List<Tag> rows = new ArrayList<>(List.of(Tag.of("code", "")));
        int at = 0;
        for (Token token : Token.in("java", code())) {
            String[] pieces = token.text().split("\n", -1);
            for (int i = 0; i < pieces.length; i++) {
                if (i > 0) {
                    rows.add(Tag.of("code", ""));
                    at++;
                }
                write(rows.get(rows.size() - 1), pieces[i], token.kind(), at, troubles);
                at += pieces[i].length();
            }
        }
        troubles.stream()
                .filter(trouble -> trouble.line() > 0 && trouble.line() <= rows.size())
                .forEach(trouble -> rows.get(trouble.line() - 1).mark("faulty-line", true));
        lines.hold(rows);
        // The keyboard stays where it is, since a player may be holding keys down.
        lines.find(".faulty-line").ifPresent(this::scrollTo);
    }

    public void goTo(Trouble trouble) {
        String upToLine = code().lines().limit(Math.max(1, trouble.line())).collect(joining("\n"));
        int place = Math.min(trouble.to() > 0 ? trouble.to() : upToLine.length(), code().length());
        area().setSelectionRange(place, place);
        box.focus();
        tabLeaves = false;
        caretLine().ifPresent(Tag::reveal);
    }

    int caret() {
        return area().getSelectionEnd();
    }

    Optional<Tag> caretLine() {
        return lines.find(
                "code:nth-child(%d)".formatted(code().substring(0, caret()).split("\n", -1).length));
    }

    /** It goes through the browser, so that it can be undone. */
    void apply(Edit edit) {
        box.focus();
        area().setSelectionRange(edit.from(), edit.to());
        if (edit.from() < edit.to() || !edit.text().isEmpty()) {
            insert(edit.text());
        }
    }

    private static void write(Tag row, String text, String kind, int at, List<Trouble> troubles) {
        Trouble culprit = troubles.stream()
                .filter(one -> one.from() < at + text.length() && one.to() > at)
                .findFirst()
                .orElse(null);
        if (culprit != null) {
            int from = Math.max(0, culprit.from() - at);
            int to = Math.min(text.length(), culprit.to() - at);
            row.add(
                    Tag.span(kind, text.substring(0, from)),
                    Tag.span("culprit", text.substring(from, to)),
                    Tag.span(kind, text.substring(to)));
        } else if (!text.isEmpty()) {
            row.add(Tag.span(kind, text));
        }
    }

    private void scrollTo(Tag line) {
        Tag.Box view = editor.box();
        Tag.Box row = line.box();
        if (row.top() < view.top() || row.bottom() > view.bottom()) {
            editor.element()
                    .setScrollTop(editor.element().getScrollTop() + (int) (row.top() - view.top() - view.height() / 2));
        }
    }

    private void pressed(Input event) {
        String key = event.getKey();
        if (box.matches("[readonly]") || completions.takes(event)) {
            return;
        }
        int from = area().getSelectionStart();
        int to = caret();
        boolean plain = !event.hasShortcutKey() && !event.isAltKey() && !event.isComposing();
        Optional<Edit> edit = switch (key) {
            case "Tab" ->
                Optional.of(Edit.tab(code(), from, to, event.isShiftKey())).filter(any -> plain && !tabLeaves);
            case "Enter" -> Optional.of(Edit.lineBreak(code(), from, to)).filter(any -> plain);
            case "}" -> Edit.closingBrace(code(), from, to);
            default -> Optional.empty();
        };
        edit.ifPresent(made -> {
            event.preventDefault();
            apply(made);
            if (key.equals("Tab") && from < to && made.movesLines()) {
                area().setSelectionRange(made.from(), made.from() + made.text().length());
            }
            caretLine().ifPresent(Tag::reveal);
        });
        tabLeaves = key.equals("Escape") || (tabLeaves && (key.equals("Shift") || key.equals("Tab")));
    }

    private TextBox area() {
        return (TextBox) box.element();
    }

    private interface TextBox extends JSObject {
        @JSProperty
        int getSelectionStart();

        @JSProperty
        int getSelectionEnd();

        void setSelectionRange(int from, int to);
    }

    @JSBody(params = "text", script = "document.execCommand(text ? 'insertText' : 'delete', false, text);")
    private static native void insert(String text);
}
