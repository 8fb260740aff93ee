package hangtime.study;

import hangtime.course.code.ApiName;
import hangtime.course.code.Completion;
import hangtime.course.code.Given;
import java.util.List;

/** The list of names that the editor suggests: when it is open, and which one is chosen. */
public final class CompletionPresenter extends Presenter {
    private final List<Given> given;
    private Completion completion = Completion.NONE;
    private boolean asked;
    private int chosen;

    public CompletionPresenter(List<Given> given) {
        this.given = given;
    }

    public Completion completion() {
        return completion;
    }

    public boolean isOpen() {
        return !completion.names().isEmpty();
    }

    public ApiName chosen() {
        return completion.names().get(chosen);
    }

    /** After a whole name Enter starts a new line, unless the student has moved on to another in the list. */
    public boolean acceptsOnEnter() {
        return isOpen() && !chosen().name().equals(completion.word());
    }

    public void typed(String letter, String code, int caret) {
        if (!isOpen() && letter.matches("[\\w.]")) {
            open(code, caret, false);
        }
    }

    public void ask(String code, int caret) {
        open(code, caret, true);
    }

    /** Any change to the code or the caret narrows or widens an open list, or closes it once its word is left. */
    public void follow(String code, int caret) {
        if (isOpen()) {
            Completion next = Completion.at(code, caret, given, asked);
            show(next.from() == completion.from() ? next : Completion.NONE);
        }
    }

    /** Chooses the next name for 1, and the one before for -1. */
    public void move(int direction) {
        chosen = Math.floorMod(chosen + direction, completion.names().size());
        changed();
    }

    public void close() {
        if (isOpen()) {
            show(Completion.NONE);
        }
    }

    private void open(String code, int caret, boolean onRequest) {
        asked = onRequest;
        show(Completion.at(code, caret, given, asked));
    }

    private void show(Completion next) {
        completion = next;
        chosen = 0;
        changed();
    }
}
