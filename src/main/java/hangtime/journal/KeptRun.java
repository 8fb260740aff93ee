package hangtime.journal;

/**
 * A run that is kept in the journal, under the id of its entry, or else a named setup.
 *
 * @param name a setup's name, and empty for a run in the journal
 * @param recording the text of a {@link hangtime.course.sim.Replay}, which is empty once this has been removed
 * @param picture a PNG in base 64, and empty for a setup
 */
public record KeptRun(String id, String name, String recording, String picture) {}
