package hangtime.course.sim;

import hangtime.draw.Overlay;
import hangtime.engine.Control;
import hangtime.engine.Experiment;
import hangtime.engine.Lane;
import hangtime.engine.Motion;
import hangtime.engine.Parameter;
import hangtime.engine.Scale;
import hangtime.engine.Script;
import hangtime.engine.Settings;
import hangtime.engine.Spec;
import hangtime.sims.Simulator;
import java.util.List;
import java.util.Set;

/**
 * A simulator as a lesson sets it out.
 *
 * @param input what is pressed when it starts by itself
 * @param pad the game buttons that the student may press
 * @param caption Markdown under the card, or empty
 */
public record SimCard<S extends Motion>(
        String id,
        String title,
        Simulator<S> simulator,
        Settings settings,
        List<Lane> lanes,
        Script input,
        List<Shortcut> buttons,
        List<Parameter<?>> controls,
        List<Control> pad,
        Set<Overlay> overlays,
        Scale scale,
        boolean autoplay,
        String caption) {

    public Spec<S> spec() {
        return simulator.spec();
    }

    public Experiment<S> newExperiment() {
        return new Experiment<>(spec(), settings, lanes);
    }
}
