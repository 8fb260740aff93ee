package hangtime.study;

import hangtime.course.task.JournalPrompt;

/** When a journal prompt's example shows. Only the student knows when their answer is finished, so they ask for it. */
public final class ExamplePresenter extends Presenter {
    public enum Stage {
        /** The prompt has no example. */
        NONE,
        /** The student has yet to write anything. */
        LOCKED,
        OFFERED,
        /** It stays while they rewrite their answer. */
        SHOWN
    }

    private final JournalPrompt prompt;
    private final EntryPresenter answer;
    private boolean shown;

    /** A student who comes back to a written answer finds the example under it. */
    public ExamplePresenter(JournalPrompt prompt, EntryPresenter answer) {
        this.prompt = prompt;
        this.answer = answer;
        shown = answer.isWritten();
        answer.onChangeOf(answer::isWritten, written -> changed());
    }

    public Stage stage() {
        if (prompt.example().isEmpty()) {
            return Stage.NONE;
        }
        return shown ? Stage.SHOWN : answer.isWritten() ? Stage.OFFERED : Stage.LOCKED;
    }

    public void show() {
        shown |= answer.isWritten();
        changed();
    }
}
