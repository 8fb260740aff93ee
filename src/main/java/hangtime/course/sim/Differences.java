package hangtime.course.sim;

import static java.util.stream.Collectors.joining;

import hangtime.engine.Assignment;
import hangtime.engine.Parameter;
import hangtime.engine.Quantity;
import hangtime.engine.Settings;
import hangtime.engine.Spec;
import hangtime.text.BadInputException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The values that turn one set of settings into another. Some parameters follow from others, as a jump's gravity does
 * from its height and time, so there can be several ways to say it. The shortest is the one that a person chose.
 */
final class Differences {
    /** A value that has been derived and derived back is off by a rounding error. */
    private static final double DUST = 1e-12;

    private Differences() {}

    /** Each value as text under its parameter's name, in the order to set them. */
    static Map<String, String> between(Spec<?> spec, Settings from, Settings to) {
        List<Assignment<?>> differing = spec.parameters().stream()
                .filter(parameter -> !from.get(parameter).equals(to.get(parameter)))
                .<Assignment<?>>map(parameter -> valueIn(to, parameter))
                .toList();
        List<Assignment<?>> shortest = Stream.concat(
                        Stream.of(List.<Assignment<?>>of()),
                        differing.stream().map(leader -> withoutFollowers(spec, from, leader, differing)))
                .distinct()
                .filter(way -> way.stream().allMatch(Differences::isInRange) && agree(spec, spec.apply(from, way), to))
                .min(Comparator.comparing((List<Assignment<?>> way) ->
                                !spec.apply(from, way).equals(to))
                        .thenComparingInt(way -> way.stream()
                                .mapToInt(value -> value.write().length())
                                .sum()))
                .orElseThrow(() ->
                        new BadInputException("A lesson cannot hold these settings, because these are out of range: "
                                + differing.stream()
                                        .filter(value -> !isInRange(value))
                                        .map(value -> value.parameter().name())
                                        .collect(joining(", "))
                                + "."));
        Map<String, String> written = new LinkedHashMap<>();
        shortest.forEach(value -> written.put(value.parameter().name(), to.write(value.parameter())));
        return written;
    }

    private static <T> Assignment<T> valueIn(Settings settings, Parameter<T> parameter) {
        return new Assignment<>(parameter, settings.get(parameter));
    }

    private static List<Assignment<?>> withoutFollowers(
            Spec<?> spec, Settings from, Assignment<?> leader, List<Assignment<?>> all) {
        Settings led = spec.apply(from, List.of(leader));
        return all.stream()
                .filter(other ->
                        other.equals(leader) || led.get(other.parameter()).equals(from.get(other.parameter())))
                .toList();
    }

    private static boolean isInRange(Assignment<?> assignment) {
        return !(assignment.parameter() instanceof Quantity quantity)
                || quantity.allowed().contains((Double) assignment.value());
    }

    private static boolean agree(Spec<?> spec, Settings one, Settings other) {
        return spec.parameters().stream()
                .allMatch(parameter -> parameter instanceof Quantity quantity
                        ? Math.abs(one.get(quantity) - other.get(quantity)) <= DUST * Math.abs(other.get(quantity))
                        : one.get(parameter).equals(other.get(parameter)));
    }
}
