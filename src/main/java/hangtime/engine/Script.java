package hangtime.engine;

import static java.util.stream.Collectors.joining;

import hangtime.text.BadInputException;
import hangtime.text.Names;
import hangtime.text.Numbers;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Button edges in step order, written as {@code 0:+jump 0.1:-jump}. */
public record Script(List<Edge> edges) {
    public static final Script EMPTY = new Script(List.of());

    private static final Pattern EDGE = Pattern.compile("(\\d{1,9}(?:\\.\\d*)?|\\.\\d+):([+-])(.+)");

    public Script {
        edges = edges.stream().sorted(Comparator.comparingLong(Edge::step)).toList();
    }

    /** Reads a script for a simulator that has these controls. */
    public static Script parse(String text, Collection<Control> controls) {
        record Timed(double seconds, Control control, boolean down) {}
        List<Timed> timed = new ArrayList<>();
        for (String word : text.replaceAll("[−\\p{Pd}]", "-").split("[\\s\\u00a0]+", -1)) {
            if (word.isEmpty()) {
                continue;
            }
            Matcher edge = EDGE.matcher(word);
            if (!edge.matches()) {
                throw new BadInputException("\"" + word + "\" is not a button edge. Write the time in seconds, a colon,"
                        + " + or -, and the button, as in 0.1:-jump.");
            }
            timed.add(new Timed(
                    Double.parseDouble(edge.group(1)),
                    Names.find("button", edge.group(3), controls, Names::of),
                    edge.group(2).equals("+")));
        }
        return new Script(timed.stream()
                .sorted(Comparator.comparingDouble(Timed::seconds))
                .map(edge -> new Edge(StepClock.stepAt(edge.seconds()), edge.control(), edge.down()))
                .toList());
    }

    /** The same input for a model that takes this many steps a second. */
    public Script atRate(int rate) {
        return new Script(edges.stream()
                .map(edge -> new Edge(-Math.floorDiv(-edge.step() * rate, StepClock.RATE), edge.control(), edge.down()))
                .toList());
    }

    /** The text that {@link #parse} reads back as this script. */
    public String write() {
        // Rounding the time down keeps each edge in its own step.
        return edges.stream()
                .map(edge -> Numbers.exact(Math.floorDiv(edge.step() * 1000, StepClock.RATE) / 1000.0) + ":"
                        + (edge.down() ? "+" : "-") + Names.of(edge.control()))
                .collect(joining(" "));
    }
}
