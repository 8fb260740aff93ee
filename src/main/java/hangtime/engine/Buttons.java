package hangtime.engine;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What a model sees of the input in one step: the fresh presses and releases, and the buttons that end up down. */
public record Buttons(List<Control> presses, List<Control> releases, Set<Control> held) {
    public static final Buttons NONE = new Buttons(List.of(), List.of(), Set.of());

    public boolean wasPressed(Control control) {
        return presses.contains(control);
    }

    public boolean wasReleased(Control control) {
        return releases.contains(control);
    }

    public boolean isDown(Control control) {
        return held.contains(control);
    }

    /** Whether anything was pressed or released in this step. */
    public boolean haveChanged() {
        return !presses.isEmpty() || !releases.isEmpty();
    }

    /** 1 for right, -1 for left, and 0 for neither or both. */
    public int direction() {
        return (isDown(Control.RIGHT) ? 1 : 0) - (isDown(Control.LEFT) ? 1 : 0);
    }

    /** The next step's buttons. A press of a button that is already down is the keyboard's auto-repeat. */
    public Buttons after(List<Edge> edges) {
        if (edges.isEmpty()) {
            return haveChanged() ? new Buttons(List.of(), List.of(), held) : this;
        }
        List<Control> pressed = new ArrayList<>();
        List<Control> released = new ArrayList<>();
        Set<Control> down = new HashSet<>(held);
        for (Edge edge : edges) {
            if (edge.down() ? down.add(edge.control()) : down.remove(edge.control())) {
                (edge.down() ? pressed : released).add(edge.control());
            }
        }
        return new Buttons(List.copyOf(pressed), List.copyOf(released), Set.copyOf(down));
    }
}
