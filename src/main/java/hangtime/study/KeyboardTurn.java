package hangtime.study;

import java.util.function.BooleanSupplier;

/**
 * Whether a run takes the keyboard when it starts. That can be seconds after Run, and a student who has gone back to the
 * code, or on to their notes, would find their typing sent to the game.
 */
public final class KeyboardTurn {
    private boolean backAtTheCode;
    private BooleanSupplier inOtherText = () -> false;

    public void runAsked() {
        backAtTheCode = false;
    }

    /** The student has changed the code, or clicked in it. */
    public void codeTouched() {
        backAtTheCode = true;
    }

    /** Gives it a way to ask whether the keyboard is in some other text than the code. */
    public void seeOtherText(BooleanSupplier inOtherText) {
        this.inOtherText = inOtherText;
    }

    public boolean goesToTheScene() {
        return !backAtTheCode && !inOtherText.getAsBoolean();
    }
}
