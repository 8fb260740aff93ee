package hangtime.engine;

import java.util.List;

/** One of several bodies that run side by side on the same clock and input, and how its settings differ. */
public record Lane(String label, List<Assignment<?>> assignments) {
    public static final List<Lane> SINGLE = List.of(new Lane("", List.of()));
}
