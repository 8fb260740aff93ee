package hangtime.classroom.classlist;

import static java.util.stream.Collectors.joining;

import hangtime.io.InputFile;
import hangtime.io.TextDecoder;
import hangtime.text.BadInputException;
import hangtime.text.BadLineException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** A class list's cells: one name to a line, or a spreadsheet saved as CSV. Rows and columns count from 0. */
public record Sheet(List<List<String>> rows) {
    private static final int MOST_BYTES = 2 * 1024 * 1024;
    private static final Pattern BULLET = Pattern.compile("^(\\d+[.)]|[-•*])\\s+");

    /** Names come long before the end of a gradebook's row. */
    private static final int MOST_COLUMNS = 40;

    public static Sheet read(Path file) {
        return InputFile.read(file, in -> {
            byte[] bytes = InputFile.bytes(in, MOST_BYTES, "It is larger than a class list's limit of 2 MB.");
            String start = new String(bytes, 0, Math.min(bytes.length, 4), StandardCharsets.ISO_8859_1);
            if (Stream.of("PK\3\4", "\u00d0\u00cf\u0011", "{\\rt", "%PDF").anyMatch(start::startsWith)) {
                throw new BadInputException("It is a workbook or a document. Save it as CSV or as plain text first.");
            }
            return parse(TextDecoder.decode(bytes));
        });
    }

    static Sheet parse(String text) {
        List<List<String>> rows = rows(text.replaceFirst("^(?i)\"?sep=.\"?\\R", "\n"));
        if (rows.isEmpty()) {
            throw new BadInputException("It has no names. Put one on each line, or in a column of a spreadsheet.");
        }
        return new Sheet(rows);
    }

    /** The columns that may hold names. */
    public List<Integer> columns() {
        int widest = rows.stream().mapToInt(List::size).max().orElse(0);
        return IntStream.range(0, Math.min(widest, MOST_COLUMNS)).boxed().toList();
    }

    public String cell(int row, int column) {
        return column < rows.get(row).size() ? rows.get(row).get(column) : "";
    }

    /** What some columns of a row say together, less a bullet or a list's number. */
    public String name(int row, List<Integer> columns) {
        String joined = columns.stream()
                .map(column -> cell(row, column))
                .filter(cell -> !cell.isEmpty())
                .collect(joining(" "));
        return BULLET.matcher(joined).replaceFirst("");
    }

    private static List<List<String>> rows(String text) {
        char separator = Stream.of(',', ';', '\t', '|')
                .max(Comparator.<Character>comparingLong(one -> text.lines()
                                .filter(line -> line.indexOf(one) >= 0)
                                .count())
                        // Names such as Lovelace, Ada put a comma in every line of a file that is separated by
                        // something else.
                        .thenComparing(one -> one != ','))
                .orElseThrow();
        List<List<String>> rows = new ArrayList<>();
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .setIgnoreEmptyLines(false)
                .get();
        try (CSVParser parser = CSVParser.parse(text, format)) {
            parser.forEach(row -> rows.add(row.stream()
                    .map(cell ->
                            cell.replaceAll("(?U)[\\s\\u200B\\uFEFF]+", " ").strip())
                    .toList()));
        } catch (IOException | UncheckedIOException broken) {
            throw new BadLineException(rows.size() + 1, "A quotation mark is opened here and never closed.");
        }
        // Rules, fences and empty rows name nobody.
        rows.removeIf(row -> String.join("", row).codePoints().noneMatch(Character::isLetterOrDigit));
        return rows;
    }
}
