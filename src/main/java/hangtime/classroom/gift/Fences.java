package hangtime.classroom.gift;

import java.util.Map;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.schema.FailsafeSchema;

/** Writes fenced blocks that nothing inside them can close. */
final class Fences {
    private static final Pattern TICKS = Pattern.compile("`+");
    /** A lesson reads every value as text, so none needs quotes just to stay text. */
    private static final DumpSettings SETTINGS = DumpSettings.builder()
            .setSchema(new FailsafeSchema())
            .setDefaultFlowStyle(FlowStyle.BLOCK)
            .setSplitLines(false)
            .setIndicatorIndent(2)
            .setIndentWithIndicator(true)
            .build();

    private Fences() {}

    static String yaml(Map<String, ?> fields) {
        return new Dump(SETTINGS).dumpToString(fields).stripTrailing();
    }

    static String around(String language, String content) {
        String fence = longerThanAnyIn(content, 3);
        return fence + language + "\n" + content + "\n" + fence;
    }

    static String longerThanAnyIn(String text, int least) {
        return "`"
                .repeat(TICKS.matcher(text)
                        .results()
                        .mapToInt(run -> run.end() - run.start() + 1)
                        .reduce(least, Math::max));
    }
}
