package hangtime.classroom.gift;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The keys of a YAML map, in order. Empty values are left out. */
final class Fields {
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
    /** An item of a list, which is just its text where it has no other key. */
    Object item() {
        return map.size() == 1 ? map.values().iterator().next() : map;
    }
}
