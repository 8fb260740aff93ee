package hangtime.study;

import hangtime.engine.Run;
import hangtime.engine.Sample;
import hangtime.sims.jumper.JumpSounds;
import hangtime.sims.jumper.controller.JumperState;
import hangtime.sound.Sound;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Picks the sounds of the steps that a scene has just played. */
final class SceneSounds {
    /** A faulty jumper may land in every other step, which would be a buzz. A sound needs this long a rest. */
    private static final double REST_SECONDS = 0.05;

    private SceneSounds() {}

    static boolean areMadeBy(Run<?> run) {
        return run.now().state() instanceof JumperState;
    }

    /** Those of the steps after this one, up to the present. */
    static Set<Sound> since(long step, Run<?> run) {
        Set<Sound> fresh = between(step + 1, run.now().step(), run);
        if (!fresh.isEmpty()) {
            long rest = Math.round(REST_SECONDS * run.model().rate());
            fresh.removeAll(between(step + 1 - rest, step, run));
        }
        return fresh;
    }

    private static Set<Sound> between(long first, long last, Run<?> run) {
        Set<Sound> sounds = EnumSet.noneOf(Sound.class);
        for (Sample<?> sample : run.trace().between(first, last)) {
            sounds.addAll(sample.state() instanceof JumperState state ? JumpSounds.of(state) : List.of());
        }
        return sounds;
    }
}
