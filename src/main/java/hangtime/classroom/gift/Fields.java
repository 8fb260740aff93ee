package hangtime.classroom.gift;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.schema.FailsafeSchema;

/** The keys of a YAML map, in order. Empty values are left out. */
final class Fields {
    /** A lesson reads every value as text, so none needs quotes just to stay text. */
    private static final DumpSettings SETTINGS = DumpSettings.builder()
            .setSchema(new FailsafeSchema())
            .setDefaultFlowStyle(FlowStyle.BLOCK)
            .setSplitLines(false)
            .setIndicatorIndent(2)
            .setIndentWithIndicator(true)
            .build();

    private final Map<String, Object> map = new LinkedHashMap<>();

    Fields with(String key, String text) {
        if (!text.isEmpty()) {
            map.put(key, text);
        }
        return this;
    }

    Fields with(String key, List<?> items) {
        if (!items.isEmpty()) {
            map.put(key, items);
        }
        return this;
    }

    Map<String, Object> map() {
        return map;
    }

    String yaml() {
        return new Dump(SETTINGS).dumpToString(map).stripTrailing();
    }

    /** An item of a list, which is just its text where it has no other key. */
    Object item() {
        return map.size() == 1 ? map.values().iterator().next() : map;
    }
}
