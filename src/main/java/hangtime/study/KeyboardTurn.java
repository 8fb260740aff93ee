package hangtime.study;

/**
 * Whether a run takes the keyboard when it starts. That can be seconds after Run, and a student who has gone back to the
 * code would find their typing sent to the game.
 */
public final class KeyboardTurn {
    private boolean backAtTheCode;

    public void runAsked() {
        backAtTheCode = false;
    }

    /** The student has changed the code, or clicked in it. */
    public void codeTouched() {
        backAtTheCode = true;
    }

    public boolean goesToTheScene() {
        return !backAtTheCode;
    }
}
