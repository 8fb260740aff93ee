package hangtime.lab.api;

/** The game pad in one step. */
public final class Buttons {
    /** True for as long as the button is down. */
    public boolean left;

    public boolean right;
    public boolean jump;

    /** True for the one step in which the button went down, even if it is up again already. */
    public boolean jumpPressed;

    public boolean flipPressed;

    /** True for the one step in which the button came up. */
    public boolean jumpReleased;
}
