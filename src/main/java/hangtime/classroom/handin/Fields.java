package hangtime.classroom.handin;

import hangtime.journal.Place;
import hangtime.text.BadLineException;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/** The plain values of one JSON object, and the line on which it starts. */
record Fields(Map<String, String> values, int line) {
    /** The last moment that four digits can write. */
    private static final Instant LATEST = Instant.parse("9999-12-30T00:00:00Z");

    String text(String name) {
        String value = values.get(name);
        if (value == null) {
            throw new BadLineException(line, "It is damaged: \"" + name + "\" is missing.");
        }
        return value;
    }

    boolean flag(String name) {
        return text(name).equals("true");
    }

    Place place() {
        return new Place(text("lesson"), text("block"));
    }

    long whole(String name) {
        return parsed(name, Long::valueOf, any -> true);
    }

    double number(String name) {
        return parsed(name, Double::valueOf, Double::isFinite);
    }

    Instant time(String name) {
        return parsed(
                        name,
                        Instant::parse,
                        time -> time.isBefore(LATEST) && time.getEpochSecond() > -LATEST.getEpochSecond())
                .truncatedTo(ChronoUnit.MILLIS);
    }

    private <T> T parsed(String name, Function<String, T> parser, Predicate<T> sensible) {
        try {
            T value = parser.apply(text(name));
            if (sensible.test(value)) {
                return value;
            }
        } catch (NumberFormatException | DateTimeException unreadable) {
            // Refused below, like a value that is out of range.
        }
        throw new BadLineException(line, "It is damaged: \"" + name + "\" cannot be read.");
    }
}
