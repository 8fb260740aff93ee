package hangtime.course.sim;

import hangtime.course.files.Yaml;
import hangtime.course.quiz.Arithmetic;
import hangtime.draw.Instrument;
import hangtime.engine.Assignment;
import hangtime.engine.Control;
import hangtime.engine.Lane;
import hangtime.engine.Motion;
import hangtime.engine.Parameter;
import hangtime.engine.Preset;
import hangtime.engine.Quantity;
import hangtime.engine.Readout;
import hangtime.engine.Recording;
import hangtime.engine.Script;
import hangtime.engine.Settings;
import hangtime.engine.Spec;
import hangtime.levels.LevelText;
import hangtime.sims.Catalog;
import hangtime.sims.Simulator;
import hangtime.sims.jumper.JumperSpec;
import hangtime.text.Names;
import hangtime.text.Scale;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Reads a {@code sim} block. */
public final class SimReader<S extends Motion> {

    private final Simulator<S> simulator;
    private final Spec<S> spec;
    private final Yaml block;
    private final Arithmetic numbers;
    private final Scale scale;
    private final PixelSlips slips;

    private SimReader(Simulator<S> simulator, Yaml block, Arithmetic numbers) {
        this.numbers = numbers;
        this.simulator = simulator;
        this.spec = simulator.spec();
        this.block = block;
        this.scale = block.find("units")
                .map(units -> units.as(name -> Names.find("kind of unit", name, Scale.class)))
                .orElse(PixelSlips.givesMetres(block) ? Scale.METRES : Scale.PIXELS);
        this.slips = PixelSlips.on(block, scale);
    }

    public static SimCard<?> read(Yaml block) {
        return read(block, Arithmetic.NONE);
    }

    /** Reads a card whose values and inputs may hold a challenge's numbers. */
    public static SimCard<?> read(Yaml block, Arithmetic numbers) {
        block.allowing(
                "id",
                "use",
                "title",
                "preset",
                "set",
                "level",
                "compare",
                "buttons",
                "controls",
                "pad",
                "show",
                "units",
                "input",
                "autoplay",
                "plot",
                "mystery",
                "caption");
        Simulator<?> simulator = block.get("use").as(Catalog::find);
        return new SimReader<>(simulator, block, numbers).card();
    }

    /** Reads a card for a simulator that is no part of the catalog, such as an exercise's. */
    public static <S extends Motion> SimCard<S> read(Yaml block, Simulator<S> simulator) {
        block.allowing(
                "title",
                "preset",
                "set",
                "level",
                "buttons",
                "controls",
                "pad",
                "show",
                "units",
                "input",
                "plot",
                "caption");
        return new SimReader<>(simulator, block, Arithmetic.NONE).card();
    }

    /** Reads a label with the settings and the input that go with it, as on a button. */
    public static <S extends Motion> Shortcut shortcut(Yaml written, Simulator<S> simulator, Settings settings) {
        SimReader<S> reader = new SimReader<>(simulator, written, Arithmetic.NONE);
        return new Shortcut(
                written.get("label").text(),
                reader.possible(written, settings, reader.assignments(written)),
                List.of(),
                reader.input(written),
                false);
    }

    private SimCard<S> card() {
        Settings settings = spec.apply(Settings.DEFAULTS, assignments(block));
        requireRoomToStart(block, settings);
        block.find("set").orElse(block).checked(() -> spec.model(settings, scale));
        return new SimCard<>(
                block.textOrEmpty("id"),
                block.find("title").map(Yaml::text).orElse(spec.title()),
                simulator,
                settings,
                lanes(settings),
                input(block),
                buttons(settings),
                block.itemsOf("controls").stream()
                        .<Parameter<?>>map(name -> name.as(spec::parameter))
                        .toList(),
                pad(),
                instruments(),
                block.find("plot").isEmpty()
                        ? spec.plots()
                        : block.itemsOf("plot").stream()
                                .<Readout<S>>map(name -> name.as(spec::readout))
                                .distinct()
                                .toList(),
                scale,
                block.isSet("autoplay"),
                block.isSet("mystery"),
                block.textOrEmpty("caption"),
                settings);
    }

    /** A preset's values, then those under {@code set}, and then a level that is written out. */
    private List<Assignment<?>> assignments(Yaml owner) {
        List<Assignment<?>> assignments = new ArrayList<>();
        owner.find("preset")
                .ifPresent(name -> assignments.addAll(name.as(spec::preset).assignments()));
        for (Yaml value : owner.find("set").map(Yaml::entries).orElse(List.of())) {
            assignments.add(value.checked(() -> assignment(value)));
        }
        owner.find("level")
                .ifPresent(rows -> assignments.add(written(rows.checked(() -> spec.parameter("level")), rows)));
        return List.copyOf(assignments);
    }

    private Assignment<?> assignment(Yaml value) {
        Parameter<?> parameter = spec.parameter(value.name());
        if (!(parameter instanceof Quantity quantity)) {
            return Assignment.parse(parameter, numbers.fillExactly(value, ""));
        }
        String filled = numbers.fillExactly(value, quantity.unit().symbol(scale));
        Assignment<Double> assignment = Assignment.parse(quantity, filled);
        slips.check(value, filled, quantity, assignment.value());
        return assignment;
    }

    private static <T> Assignment<T> written(Parameter<T> parameter, Yaml lines) {
        return new Assignment<>(parameter, lines.asLines(parameter::parse));
    }

    private Script input(Yaml owner) {
        return owner.find("input")
                .map(input -> input.as(text -> Script.parse(numbers.fillExactly(input, ""), spec.controls())))
                .orElse(Script.EMPTY);
    }

    private List<Lane> lanes(Settings settings) {
        List<Yaml> written = block.itemsOf("compare");
        if (written.isEmpty()) {
            return spec.lanes();
        }
        if (spec.lanes().size() > 1 || written.size() > Recording.MOST_LANES) {
            throw block.get("compare")
                    .problem("\"compare\" takes up to " + Recording.MOST_LANES
                            + " bodies, on a simulator that has only one.");
        }
        List<Lane> lanes = new ArrayList<>();
        for (Yaml lane : written) {
            lane.allowing("label", "preset", "set");
            lanes.add(new Lane(lane.get("label").text(), possible(lane, settings, assignments(lane))));
        }
        return List.copyOf(lanes);
    }

    private List<Shortcut> buttons(Settings settings) {
        List<Yaml> written = block.itemsOf("buttons");
        List<Preset> presets = written.stream()
                .filter(button -> !button.isMap())
                .map(name -> name.as(spec::preset))
                .distinct()
                .toList();
        List<Shortcut> buttons = new ArrayList<>();
        for (Yaml button : written) {
            Shortcut shortcut = button.isMap()
                    ? new Shortcut(
                            button.allowing("label", "preset", "set", "add", "input")
                                    .get("label")
                                    .text(),
                            assignments(button),
                            button.find("add").map(Yaml::entries).orElse(List.of()).stream()
                                    .map(amount -> nudge(amount, settings))
                                    .toList(),
                            input(button),
                            false)
                    : Shortcut.of(button.as(spec::preset), presets);
            possible(button, settings, shortcut.assignments());
            buttons.add(shortcut);
        }
        return List.copyOf(buttons);
    }

    private Shortcut.Nudge nudge(Yaml amount, Settings settings) {
        if (!(amount.checked(() -> spec.parameter(amount.name())) instanceof Quantity quantity)) {
            throw amount.problem("\"" + amount.name() + "\" is not a number, so nothing can be added to it.");
        }
        double by = amount.as(text -> quantity.read(text, Scale.PIXELS));
        slips.check(amount, amount.text(), quantity, by);
        if (quantity.whole() && by != Math.rint(by)) {
            throw amount.problem("\"" + amount.name() + "\" changes by whole numbers.");
        }
        return new Shortcut.Nudge(quantity, by, quantity.sliderHolding(DoubleStream.of(settings.get(quantity))));
    }

    private List<Assignment<?>> possible(Yaml where, Settings settings, List<Assignment<?>> assignments) {
        Settings changed = spec.apply(settings, assignments);
        requireRoomToStart(where, changed);
        where.checked(() -> spec.model(changed, scale));
        return assignments;
    }

    /** The model would refuse such a level too, but not on the line of its start. */
    private static void requireRoomToStart(Yaml owner, Settings settings) {
        if (owner.isMap()) {
            owner.find("level")
                    .ifPresent(rows -> rows.asLines(text -> LevelText.read(text, JumperSpec.size(settings))));
        }
    }

    private List<Control> pad() {
        if (block.find("pad").isEmpty()) {
            return spec.controls().stream()
                    .filter(control -> control != Control.FLIP)
                    .toList();
        }
        return block.itemsOf("pad").stream()
                .map(name -> name.as(text -> Names.find("button", text, spec.controls(), Names::of)))
                .toList();
    }

    private Set<Instrument> instruments() {
        List<Instrument> offered = SimCard.offered(simulator, block.isSet("mystery"));
        return Stream.concat(
                        block.itemsOf("show").stream()
                                .map(name -> name.as(
                                        text -> Names.find(spec.name() + " instrument", text, offered, Names::of))),
                        block.find("plot").map(any -> Instrument.PLOT).stream())
                .collect(Collectors.toUnmodifiableSet());
    }
}
