package hangtime.sound;

import java.util.List;

/** A short sound: a few notes, each of which glides from one pitch to another and dies away. */
public enum Sound {
    JUMP(new Note(300, 620, 0.12)),
    LAND(new Note(140, 70, 0.07)),
    COIN(new Note(988, 988, 0.06), new Note(1319, 1319, 0.18)),
    SPRING(new Note(180, 900, 0.22)),
    CHECKPOINT(new Note(523, 523, 0.08), new Note(784, 784, 0.16)),
    FALL(new Note(520, 90, 0.35)),
    FINISH(new Note(523, 523, 0.1), new Note(659, 659, 0.1), new Note(784, 784, 0.1), new Note(1047, 1047, 0.35));

    /** Samples in a second. */
    public static final int RATE = 22_050;

    private static final double LOUDNESS = 0.25 * Short.MAX_VALUE;

    /** Its pitches are in Hz. */
    private record Note(double from, double to, double seconds) {}

    @SuppressWarnings("ImmutableEnumChecker") // The list cannot be changed.
    private final List<Note> notes;

    Sound(Note... notes) {
        this.notes = List.of(notes);
    }

    /** One channel of 16 bits. */
    public short[] samples() {
        short[] samples = new short
                [notes.stream().mapToInt(note -> (int) (note.seconds() * RATE)).sum()];
        int at = 0;
        for (Note note : notes) {
            int length = (int) (note.seconds() * RATE);
            double phase = 0;
            for (int i = 0; i < length; i++) {
                double share = (double) i / length;
                phase += 2 * Math.PI * (note.from() + (note.to() - note.from()) * share) / RATE;
                samples[at++] = (short) (LOUDNESS * Math.sin(phase) * (1 - share));
            }
        }
        return samples;
    }
}
