package hangtime.study;

import hangtime.engine.Assignment;
import hangtime.engine.Quantity;
import hangtime.engine.Settings;
import hangtime.text.Scale;

/** Settings that sliders show and change. */
public interface Tunable {
    Settings settings();

    Scale scale();

    /** What a quantity's slider covers. */
    Quantity.Range slider(Quantity quantity);

    /** Throws a {@link hangtime.text.BadInputException} if the value cannot be used, and then nothing has changed. */
    void set(Assignment<?> assignment);

    ControlHelp help();

    void onChange(Runnable listener);
}
