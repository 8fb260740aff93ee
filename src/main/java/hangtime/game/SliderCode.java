package hangtime.game;

import com.samskivert.mustache.Mustache;
import hangtime.engine.Settings;
import hangtime.text.Resources;

/** Writes a slider design as code in the lab's API, which plays exactly as the sliders do. */
public final class SliderCode {
    private SliderCode() {}

    /** It has only the rules that the design uses, and no numbers: it names the sliders, as in {@link GameCode}. */
    public static String of(Settings design) {
        return Mustache.compiler()
                .strictSections(true)
                .compile(Resources.text(SliderCode.class, "SliderCode.java.mustache"))
                .execute(UsedRules.of(design))
                .stripLeading();
    }
}
