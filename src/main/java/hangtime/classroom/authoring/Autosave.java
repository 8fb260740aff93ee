package hangtime.classroom.authoring;

/** Decides, at each beat of a timer, whether to save the open lesson or to take in another editor's changes. */
public final class Autosave {
    /** What a beat came to. */
    public enum Beat {
        /** The author is typing, or a save that failed is not due again yet. */
        WAITED,
        /** It went to the disk, so the text may have changed. */
        SYNCED,
        /** The typing has paused, and all is saved. */
        RESTED
    }

    /** Someone who never pauses, or whose last save failed, is saved after this many beats. */
    static final int MOST_BEATS_UNSAVED = 8;

    private final CourseEditor editor;
    private boolean typing;
    private boolean changedOutside;
    private int beatsUnsaved;

    public Autosave(CourseEditor editor) {
        this.editor = editor;
    }

    public void typed(String text) {
        editor.edit(text);
        typing = true;
    }

    /** One of the editor's watched files has changed on the disk. */
    public void filesChanged() {
        changedOutside = true;
    }

    /** Saves now, and says whether the text is on the disk. */
    public boolean save() {
        beatsUnsaved = 0;
        return editor.save();
    }

    public Beat beat() {
        boolean paused = !typing;
        typing = false;
        if (!editor.isSaved()) {
            beatsUnsaved++;
            if ((paused && editor.failure().isEmpty()) || beatsUnsaved >= MOST_BEATS_UNSAVED) {
                save();
                return Beat.SYNCED;
            }
            return Beat.WAITED;
        }
        if (changedOutside) {
            changedOutside = false;
            editor.lookAgain();
            return Beat.SYNCED;
        }
        return paused ? Beat.RESTED : Beat.WAITED;
    }
}
