package hangtime.journal;

/**
 * Whether everything has reached the disk.
 *
 * @param problem why the last try failed, or empty
 */
public record SaveState(boolean waiting, String problem) {
    public static final SaveState SAVED = new SaveState(false, "");

    public boolean failed() {
        return !problem.isEmpty();
    }
}
