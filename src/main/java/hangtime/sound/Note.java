package hangtime.sound;

/**
 * A tone that glides evenly from one pitch to another and dies away.
 *
 * @param from in Hz, like {@code to}
 * @param brightness how loud the overtone is beside the tone itself, where 0 gives a pure sine
 */
record Note(double from, double to, double seconds, double brightness) {
    /** A wave that starts at full height is heard as a click. */
    static final double ATTACK_SECONDS = 0.004;

    static Note held(double pitch, double seconds, double brightness) {
        return new Note(pitch, pitch, seconds, brightness);
    }

    int length() {
        return (int) Math.round(seconds * Sound.RATE);
    }

    /** The height of the wave, from -1 to 1, at a time since the note began. */
    double at(double t) {
        // Pitch is cycles per second, so the cycles add up as distance does under a steady acceleration.
        double angle = 2 * Math.PI * (from * t + (to - from) / seconds * t * t / 2);
        double wave = (StrictMath.sin(angle) + brightness * StrictMath.sin(3 * angle)) / (1 + brightness);
        double rising = t / ATTACK_SECONDS;
        double fading = (seconds - t) / (seconds - ATTACK_SECONDS);
        return wave * Math.min(rising, fading);
    }
}
