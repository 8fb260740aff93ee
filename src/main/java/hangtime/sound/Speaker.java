package hangtime.sound;

/** Plays sounds. It never waits, and where there is nothing to play them on it does nothing. */
public interface Speaker {
    Speaker SILENT = sound -> {};

    void play(Sound sound);
}
