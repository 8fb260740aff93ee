package hangtime.sound;

import java.util.List;

/** A short sound: a few notes, one after another. The tunes are in C major, so that they agree when they overlap. */
public enum Sound {
    JUMP(new Note(294, 659, 0.13, 0.2)),
    // A laptop's speaker gives little below 200 Hz, so a thud is heard by its overtone.
    LAND(new Note(180, 80, 0.06, 0.3)),
    COIN(Note.held(988, 0.06, 0.15), Note.held(1319, 0.2, 0.15)),
    SPRING(new Note(260, 160, 0.04, 0.3), new Note(196, 988, 0.22, 0.3)),
    CHECKPOINT(Note.held(523, 0.09, 0.1), Note.held(784, 0.22, 0.1)),
    FALL(new Note(587, 440, 0.1, 0.25), new Note(494, 110, 0.3, 0.25)),
    FINISH(Note.held(523, 0.11, 0.2), Note.held(659, 0.11, 0.2), Note.held(784, 0.11, 0.2), Note.held(1047, 0.5, 0.2));

    /** Samples in a second. */
    public static final int RATE = 22_050;

    /** The most that one sound takes of a sample's range. */
    static final double LOUDNESS = 0.25;

    @SuppressWarnings("ImmutableEnumChecker") // The list cannot be changed.
    private final List<Note> notes;

    Sound(Note... notes) {
        this.notes = List.of(notes);
    }

    /** One channel of 16 bits. */
    public short[] samples() {
        short[] samples = new short[notes.stream().mapToInt(Note::length).sum()];
        int at = 0;
        for (Note note : notes) {
            for (int i = 0; i < note.length(); i++) {
                samples[at++] = (short) (LOUDNESS * Short.MAX_VALUE * note.at((double) i / RATE));
            }
        }
        return samples;
    }
}
