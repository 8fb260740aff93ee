package hangtime.course.quiz;

import hangtime.course.files.Yaml;
import java.math.BigDecimal;
import java.util.AbstractList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The numbers of a question that change from one student, or one retake, to the next. */
public record Variables(SortedMap<String, List<Double>> choices) {
    private static final int MOST_VALUES = 10_000;
    private static final int MOST_NAMES = 100;

    /** A range's values, worked out when wanted, so that a line of text does not cost thousands of numbers. */
    private static final class Steps extends AbstractList<Double> {
        private final BigDecimal from;
        private final BigDecimal step;
        private final int size;

        Steps(BigDecimal from, BigDecimal step, int size) {
            this.from = from;
            this.step = step;
            this.size = size;
        }

        @Override
        public Double get(int index) {
            return from.add(step.multiply(BigDecimal.valueOf(Objects.checkIndex(index, size))))
                    .doubleValue();
        }

        @Override
        public int size() {
            return size;
        }
    }

    /** Reads a block's {@code vary} key: for each name, a list of values or a {@code from}, {@code to} and {@code step}. */
    public static Variables read(Yaml block) {
        SortedMap<String, List<Double>> choices = new TreeMap<>();
        for (Yaml variable : block.find("vary").map(Yaml::entries).orElse(List.of())) {
            if (choices.size() == MOST_NAMES) {
                throw variable.problem("This is past the limit of " + MOST_NAMES + " numbers that vary.");
            }
            if (!variable.name().matches("\\p{L}[\\p{L}\\w]*")) {
                throw variable.problem(
                        "\"" + variable.name() + "\" cannot name a number. Use letters and digits only.");
            }
            List<Double> values = variable.isMap()
                    ? range(variable.allowing("from", "to", "step"))
                    : variable.items().stream().map(Yaml::number).distinct().toList();
            if (values.isEmpty()) {
                throw variable.problem("\"" + variable.name() + "\" has no values.");
            }
            warnOfDecimalComma(variable);
            choices.put(variable.name(), values);
        }
        return new Variables(choices);
    }

    /** YAML reads {@code [9,8]} as two numbers. In {@code [1,2,3]}, with no space anywhere, that is what was meant. */
    private static void warnOfDecimalComma(Yaml variable) {
        List<Yaml> items = variable.items();
        List<Integer> tight = IntStream.range(1, items.size())
                .filter(i -> items.get(i).followsClosely(items.get(i - 1)))
                .boxed()
                .toList();
        if (!tight.isEmpty() && (items.size() == 2 || tight.size() < items.size() - 1)) {
            String whole = items.get(tight.get(0) - 1).text();
            String decimals = items.get(tight.get(0)).text();
            if ((whole + "," + decimals).matches("-?\\d+,\\d+")) {
                variable.warn(
                        "\"%s,%s\" is read as the two numbers %s and %s. For one number, write %s.%s. For two, put a space after the comma."
                                .formatted(whole, decimals, whole, decimals, whole, decimals));
            }
        }
    }

    private static List<Double> range(Yaml range) {
        BigDecimal from = BigDecimal.valueOf(range.get("from").number());
        double span = range.get("to").number() - from.doubleValue();
        double step = range.find("step").map(Yaml::number).orElse(1.0);
        if (span < 0 || step <= 0 || span / step >= MOST_VALUES) {
            throw range.problem("A range runs upward, in a positive step, through at most " + MOST_VALUES + " values.");
        }
        return new Steps(from, BigDecimal.valueOf(step), (int) (span / step + 1e-9) + 1);
    }

    /** How many different draws there are, or {@code Integer.MAX_VALUE} if there are more than that. */
    public int count() {
        return (int) choices.values().stream().mapToDouble(List::size).reduce(1, (a, b) -> a * b);
    }

    /** The draw for a seed. The seeds from 0 to {@code count() - 1} give every draw once. */
    public Arithmetic draw(long seed) {
        Map<String, Double> values = new LinkedHashMap<>();
        long rest = seed;
        for (Map.Entry<String, List<Double>> variable : choices.entrySet()) {
            int size = variable.getValue().size();
            values.put(variable.getKey(), variable.getValue().get(Math.floorMod(rest, size)));
            rest = Math.floorDiv(rest, size);
        }
        return new Arithmetic(values);
    }

    /** A seed whose draw differs from this one's, wherever there is more than one draw. */
    public long seedAfter(long seed) {
        return count() < 2 ? seed : Math.floorMod(seed, count()) + 1L + new Random(seed).nextInt(count() - 1);
    }

    /** Every seed, or an even spread of {@code most} of them. */
    public List<Long> seeds(int most) {
        int taken = Math.min(most, count());
        return LongStream.range(0, taken)
                .mapToObj(i -> taken == 1 ? 0 : i * (count() - 1) / (taken - 1))
                .toList();
    }

    /** The same variables, with each of those named held at one value. */
    public Variables holding(Map<String, Double> numbers) {
        SortedMap<String, List<Double>> held = new TreeMap<>(choices);
        numbers.forEach((name, value) -> held.replace(name, List.of(value)));
        return new Variables(held);
    }
}
