package hangtime.store;

import static java.util.stream.Collectors.joining;

import hangtime.journal.Seen;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** What a student saw, in an attempt's row. Numbers and options are one to a line, and all are null if it is not known. */
final class SeenColumns {
    static final String NAMES = "seen_numbers, seen_ask, seen_options, seen_answer, seen_credit, seen_marking";

    private SeenColumns() {}

    static void write(Database database, String attempt, Seen seen) throws SQLException {
        database.update(
                "UPDATE attempt SET (" + NAMES + ") = (?, ?, ?, ?, ?, ?) WHERE id = ?",
                seen.numbers().entrySet().stream()
                        .map(number -> number.getKey() + "=" + number.getValue())
                        .collect(joining("\n")),
                seen.ask(),
                String.join("\n", seen.options()),
                seen.answer(),
                seen.credit(),
                seen.marking(),
                attempt);
    }

    static Optional<Seen> read(ResultSet row) throws SQLException {
        String marking = row.getString("seen_marking");
        if (marking == null) {
            return Optional.empty();
        }
        Map<String, Double> numbers = new TreeMap<>();
        for (String line : row.getString("seen_numbers").lines().toList()) {
            int sign = line.lastIndexOf('=');
            numbers.put(line.substring(0, sign), Double.valueOf(line.substring(sign + 1)));
        }
        return Optional.of(new Seen(
                numbers,
                row.getString("seen_ask"),
                row.getString("seen_options").lines().toList(),
                row.getString("seen_answer"),
                row.getDouble("seen_credit"),
                marking));
    }
}
