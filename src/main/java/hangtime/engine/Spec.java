package hangtime.engine;

import hangtime.text.ConflictException;
import hangtime.text.Names;
import hangtime.text.Scale;
import hangtime.text.Unit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** A simulator's description of itself. The command line, lessons and controls are all derived from it. */
public final class Spec<S extends Motion> {
    /** Keeps the parameters that follow from one another in agreement. */
    public interface Link {
        Settings follow(Settings settings, Parameter<?> changed);
    }

    private final String name;
    private final String title;
    private final Function<Settings, Model<S>> models;
    private final Explainer<S> explainer;
    private final List<Readout<S>> readouts = new ArrayList<>(Readout.standard());
    private final Map<Readout<S>, Predicate<Settings>> counts = new HashMap<>();
    private final List<Measure<S>> ownMeasures = new ArrayList<>();
    private List<Parameter<?>> parameters = List.of();
    private List<Preset> presets = List.of();
    private List<Control> controls = List.of();
    private final List<Parameter<?>> liveParameters = new ArrayList<>();
    private List<Lane> lanes = Lane.SINGLE;
    private Script defaultInput = Script.EMPTY;
    private Link link = (settings, changed) -> settings;
    private String verb = "Reset";
    private List<String> plots = List.of("height", "vy");

    private Spec(String name, String title, Function<Settings, Model<S>> models, Explainer<S> explainer) {
        this.name = name;
        this.title = title;
        this.models = models;
        this.explainer = explainer;
    }

    public static <S extends Motion> Builder<S> builder(
            String name, String title, Function<Settings, Model<S>> models, Explainer<S> explainer) {
        return new Builder<>(new Spec<>(name, title, models, explainer));
    }

    public String name() {
        return name;
    }

    public String title() {
        return title;
    }

    /** The word on the button that starts a run again. */
    public String verb() {
        return verb;
    }

    public List<Parameter<?>> parameters() {
        return parameters;
    }

    public List<Preset> presets() {
        return presets;
    }

    public List<Readout<S>> readouts() {
        return Collections.unmodifiableList(readouts);
    }

    /** The readouts without the counts that have nothing to count under these settings. */
    public List<Readout<S>> readoutsIn(Settings settings) {
        return readouts.stream()
                .filter(readout -> counts.getOrDefault(readout, any -> true).test(settings))
                .toList();
    }

    public boolean isCount(Readout<S> readout) {
        return counts.containsKey(readout);
    }

    /** The readouts that are plotted unless a lesson names others. */
    public List<Readout<S>> plots() {
        return plots.stream().map(this::readout).toList();
    }

    public Explainer<S> explainer() {
        return explainer;
    }

    /** The standard measures, this simulator's own, and the final value of each readout that it adds. */
    public List<Measure<S>> measures() {
        List<Measure<S>> measures = new ArrayList<>(Measure.standard());
        measures.addAll(ownMeasures);
        for (Readout<S> readout : readouts.subList(Readout.standard().size(), readouts.size())) {
            if (measures.stream().noneMatch(measure -> measure.name().equals(readout.name()))) {
                String label = readout.unit() == Unit.NONE
                        ? "number of " + readout.name()
                        : readout.label().toLowerCase(Locale.ROOT);
                ToDoubleFunction<Flight<S>> atTheEnd =
                        run -> readout.read(run.last().state());
                measures.add(new Measure<>(readout.name(), label, readout.unit(), atTheEnd));
            }
        }
        return measures;
    }

    public Measure<S> measure(String measureName) {
        return Names.<Measure<S>>find(name + " measure", measureName, measures(), Measure::name);
    }

    public List<Control> controls() {
        return controls;
    }

    public List<Lane> lanes() {
        return lanes;
    }

    /** What {@code simulate} presses when it is given no input. */
    public Script defaultInput() {
        return defaultInput;
    }

    /** Whether a student steers it with buttons, as opposed to launching it and watching. */
    public boolean isPlayed() {
        return !controls.isEmpty();
    }

    public Parameter<?> parameter(String parameterName) {
        return Names.<Parameter<?>>find(name + " parameter", parameterName, parameters, Parameter::name);
    }

    public Preset preset(String presetName) {
        return Names.find(name + " preset", presetName, presets, Preset::name);
    }

    public Readout<S> readout(String readoutName) {
        return Names.<Readout<S>>find(name + " readout", readoutName, readouts, Readout::name);
    }

    /** Applies assignments in order, along with whatever follows from each. */
    public Settings apply(Settings settings, List<? extends Assignment<?>> assignments) {
        Settings result = settings;
        for (Assignment<?> assignment : assignments) {
            result = link.follow(assignment.applyTo(result), assignment.parameter());
        }
        return result;
    }

    /** Whether other parameters follow from this one, and so it from them. */
    boolean isLinked(Quantity quantity) {
        Settings changed = Settings.DEFAULTS.with(quantity, 2 * quantity.defaultValue());
        return !link.follow(changed, quantity).equals(changed);
    }

    /** The model for these settings, or a {@link BadInputException} if they cannot go together. */
    public Model<S> model(Settings settings) {
        return models.apply(settings);
    }

    /** The same, with any complaint worded on this scale. */
    public Model<S> model(Settings settings, Scale scale) {
        try {
            return model(settings);
        } catch (ConflictException conflict) {
            throw conflict.on(scale);
        }
    }

    /** Whether a run can carry on through this change, rather than start again. */
    boolean carriesOn(Settings before, Settings after) {
        return parameters.stream()
                .allMatch(parameter -> liveParameters.contains(parameter)
                        || before.get(parameter).equals(after.get(parameter)));
    }

    /** Declares a simulator one aspect at a time. */
    public static final class Builder<S extends Motion> {
        private final Spec<S> spec;

        private Builder(Spec<S> spec) {
            this.spec = spec;
        }

        /** Parameters that start the run again when they change. */
        public Builder<S> parameters(Parameter<?>... parameters) {
            spec.parameters = Stream.concat(spec.parameters.stream(), Stream.of(parameters))
                    .toList();
            return this;
        }

        /** Parameters that may change in the middle of a run. */
        public Builder<S> liveParameters(Parameter<?>... parameters) {
            Collections.addAll(spec.liveParameters, parameters);
            return parameters(parameters);
        }

        public Builder<S> presets(List<Preset> presets) {
            spec.presets = presets;
            return this;
        }

        public Builder<S> readout(String name, String label, Unit unit, ToDoubleFunction<S> reader) {
            spec.readouts.add(new Readout<>(name, label, unit, reader));
            return this;
        }

        /** A readout in whole numbers, of something that can happen only under some settings. */
        public Builder<S> count(String name, String label, ToIntFunction<S> reader, Predicate<Settings> canHappen) {
            readout(name, label, Unit.NONE, reader::applyAsInt);
            spec.counts.put(spec.readout(name), canHappen);
            return this;
        }

        public Builder<S> measure(String name, String label, Unit unit, ToDoubleFunction<Flight<S>> reader) {
            spec.ownMeasures.add(new Measure<>(name, label, unit, reader));
            return this;
        }

        public Builder<S> controls(Control... controls) {
            spec.controls = List.of(controls);
            return this;
        }

        public Builder<S> lanes(List<Lane> lanes) {
            spec.lanes = lanes;
            return this;
        }

        public Builder<S> defaultInput(String script) {
            spec.defaultInput = Script.parse(script, spec.controls);
            return this;
        }

        public Builder<S> link(Link link) {
            spec.link = link;
            return this;
        }

        public Builder<S> plots(String... readoutNames) {
            spec.plots = List.of(readoutNames);
            return this;
        }

        public Builder<S> verb(String verb) {
            spec.verb = verb;
            return this;
        }

        public Spec<S> build() {
            return spec;
        }
    }
}
