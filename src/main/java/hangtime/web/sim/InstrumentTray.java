package hangtime.web.sim;

import hangtime.draw.Instrument;
import hangtime.engine.Experiment;
import hangtime.engine.Motion;
import hangtime.study.ControlHelp;
import hangtime.study.SimCardPresenter;
import hangtime.text.Scale;
import hangtime.web.dom.Browser;
import hangtime.web.dom.Icon;
import hangtime.web.dom.Tag;
import hangtime.web.dom.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** The switches for every instrument, which unfold on request. */
final class InstrumentTray {
    private InstrumentTray() {}

    static <S extends Motion> Tag of(SimCardPresenter<S> card, Tag keeping) {
        List<Tag> plots = card.card().spec().readouts().stream()
                .map(readout -> Widgets.shown(
                        toggle(
                                card,
                                ControlHelp.Line.of(readout),
                                () -> card.plots().contains(readout),
                                chosen -> card.plot(readout, chosen)),
                        card,
                        () -> card.readouts().contains(readout) || card.plots().contains(readout)))
                .toList();
        Tag message = Widgets.live("aside");
        card.watch(
                () -> card.shows(Instrument.RULER),
                ruler -> message.text(
                        ruler
                                ? Browser.keysNamed(
                                        "Move the ruler by its ends. From the scene, Shift and the arrows move one end, and Ctrl with them the other.")
                                : ""));
        return Tag.div(
                "panel tray",
                group("In the scene", inScene(card, message)),
                group("Under it", switches(card, false)),
                Widgets.shown(group("Plot", plots), card, () -> card.shows(Instrument.PLOT)),
                group("Units", units(card)),
                message,
                keeping);
    }

    static Tag group(String name, List<Tag> items) {
        return Tag.div("group", Tag.span("aside", name), Tag.div("row").add(items))
                .with("role", "group")
                .named(name);
    }

    private static List<Tag> switches(SimCardPresenter<?> card, boolean inScene) {
        return card.card().offered().stream()
                .filter(one -> one != Instrument.TIME && one.isInScene() == inScene)
                .map(one ->
                        toggle(card, ControlHelp.Line.of(one), () -> card.shows(one), shown -> card.show(one, shown)))
                .toList();
    }

    private static List<Tag> inScene(SimCardPresenter<?> card, Tag message) {
        Runnable pin = () -> {
            card.act(Experiment::pin);
            message.text(card.experiment().ghosts().isEmpty() ? "There is nothing to pin yet. Make a run first." : "");
        };
        Tag unpin = Widgets.button("Clear ghosts", () -> card.act(Experiment::unpinAll), "small quiet");
        List<Tag> items = new ArrayList<>(switches(card, true));
        items.addAll(List.of(
                Widgets.button(Icon.MAP_PIN, "Pin as a ghost", pin, "small"),
                Widgets.shown(unpin, card, () -> !card.experiment().ghosts().isEmpty())));
        return items;
    }

    private static List<Tag> units(SimCardPresenter<?> card) {
        List<Tag> items = new ArrayList<>();
        for (Scale scale : Scale.values()) {
            items.add(
                    toggle(card, ControlHelp.Line.of(scale), () -> card.scale() == scale, any -> card.setScale(scale)));
        }
        return items;
    }

    private static Tag toggle(
            SimCardPresenter<?> card, ControlHelp.Line line, BooleanSupplier isOn, Consumer<Boolean> turn) {
        return Controls.explained(card, line, Widgets.toggle(line.name(), card, isOn, turn));
    }
}
