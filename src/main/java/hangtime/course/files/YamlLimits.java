package hangtime.course.files;

import hangtime.text.BadInputException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ScalarEvent;

/** Measures YAML as it is parsed: how deep it goes, and how long it would be with every alias written out. */
final class YamlLimits {
    private static final int MOST_GROWTH = 50;

    private record Open(Optional<Anchor> anchor, long start) {}

    private final long longest;
    private final Deque<Open> open = new ArrayDeque<>();
    private final Map<Anchor, Long> lengths = new HashMap<>();
    private long length;

    YamlLimits(int writtenLength) {
        longest = (long) MOST_GROWTH * writtenLength;
    }

    void count(Event event) {
        if (event instanceof CollectionStartEvent start) {
            open.push(new Open(start.getAnchor(), length++));
            // An alias inside its own anchor would go on for ever.
            start.getAnchor().ifPresent(anchor -> lengths.put(anchor, longest));
        } else if (event instanceof CollectionEndEvent) {
            Open closed = open.pop();
            closed.anchor().ifPresent(anchor -> lengths.put(anchor, length - closed.start()));
        } else if (event instanceof ScalarEvent scalar) {
            long own = scalar.getValue().length() + 1L;
            length += own;
            scalar.getAnchor().ifPresent(anchor -> lengths.put(anchor, own));
        } else if (event instanceof AliasEvent alias) {
            length += lengths.getOrDefault(alias.getAlias(), 0L);
        }
        if (open.size() > Yaml.DEEPEST) {
            throw new BadInputException("This is nested deeper than the limit of " + Yaml.DEEPEST + " levels.");
        } else if (length > longest) {
            throw new BadInputException(
                    "Its aliases make this longer than the limit of " + MOST_GROWTH + " times what is written.");
        }
    }
}
