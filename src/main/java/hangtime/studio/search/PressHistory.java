package hangtime.studio.search;

import hangtime.engine.Control;
import hangtime.engine.Edge;
import hangtime.engine.Script;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A change of buttons, and all those before it.
 *
 * @param count how many changes there have been
 */
record PressHistory(@Nullable PressHistory before, List<Edge> edges, int count) {
    static final PressHistory NONE = new PressHistory(null, List.of(), 0);

    PressHistory then(List<Edge> more) {
        return more.isEmpty() ? this : new PressHistory(this, more, count + 1);
    }

    /** The whole input, with every button let go on arrival. */
    Route routeTo(long step) {
        Deque<Edge> all = new ArrayDeque<>();
        for (Control control : List.of(Control.LEFT, Control.RIGHT, Control.JUMP)) {
            all.add(new Edge(step, control, false));
        }
        for (PressHistory presses = this; presses != null; presses = presses.before) {
            for (int i = presses.edges.size() - 1; i >= 0; i--) {
                all.addFirst(presses.edges.get(i));
            }
        }
        return new Route(new Script(List.copyOf(all)), step);
    }
}
