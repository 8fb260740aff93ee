package hangtime.journal;

import hangtime.course.sim.Replay;
import hangtime.text.BadInputException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** The runs that a student has kept: with a journal entry, as a named setup, or as the studio was left. */
public final class KeptRuns {
    private final Saver saver;
    private final String studioId;
    private final Runnable changed;
    private final String course;

    /** By the id that each was made with, which is its entry's even if the file had to give it another. */
    private final Map<String, KeptRun> runs = new LinkedHashMap<>();

    KeptRuns(Saver saver, String profile, String course, Runnable changed) {
        this.saver = saver;
        this.studioId = "studio " + profile + " " + course;
        this.changed = changed;
        this.course = course;
    }

    public Optional<KeptRun> of(Entry entry) {
        return Optional.ofNullable(runs.get(entry.id()))
                .filter(run -> !run.recording().isEmpty());
    }

    public List<KeptRun> setups() {
        return runs.values().stream()
                .filter(run -> !run.name().isEmpty() && !run.recording().isEmpty())
                .toList();
    }

    public void keepSetup(String name, Replay replay) {
        if (name.isBlank() || setups().stream().anyMatch(setup -> setup.name().equalsIgnoreCase(name.strip()))) {
            throw new BadInputException(
                    name.isBlank() ? "Give the setup a name." : "You already have a setup with that name.");
        }
        keep(new KeptRun(UUID.randomUUID().toString(), name.strip(), replay.write(), ""));
    }

    /** What the jump studio kept before it had games: a run with no name and no entry, in its stored form. */
    public Optional<String> studio() {
        return Optional.ofNullable(runs.get(Work.firstId(studioId, course))).map(KeptRun::recording);
    }

    /** Removes a run or a setup. Passing it to {@link #keep} brings it back. */
    public void remove(KeptRun run) {
        keep(new KeptRun(run.id(), run.name(), "", ""));
    }

    public void keep(KeptRun run) {
        remember(run);
        saver.save(run);
        changed.run();
    }

    List<KeptRun> all() {
        return List.copyOf(runs.values());
    }

    void remember(KeptRun run) {
        runs.put(Work.firstId(run.id(), course), run);
    }
}
