package hangtime.classroom.report;

import static java.util.stream.Collectors.joining;

import hangtime.io.InputFile;
import hangtime.io.TextDecoder;
import hangtime.text.BadInputException;
import hangtime.text.BadLineException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** Who should have handed in: one name to a line, or a spreadsheet saved as CSV with a column or two of names. */
public record ClassList(List<String> names) {
    public static final ClassList NONE = new ClassList(List.of());

    private static final int MOST_BYTES = 2 * 1024 * 1024;
    private static final int HEADER_ROWS = 10;
    private static final Pattern WHOLE = Pattern.compile("((student|pupil|full|display) ?)?names?|students?|pupils?");
    private static final Pattern FIRST = Pattern.compile("(first|given|fore) ?names?|first|vorname|prenom|nombre");
    private static final Pattern LAST = Pattern.compile("(last|family|sur) ?names?|last|nachname|nom|apellidos?");

    public static ClassList read(Path file) {
        return InputFile.read(file, in -> {
            byte[] bytes = InputFile.bytes(in, MOST_BYTES, "It is larger than a class list's limit of 2 MB.");
            String start = new String(bytes, 0, Math.min(bytes.length, 4), StandardCharsets.ISO_8859_1);
            if (Stream.of("PK\3\4", "\u00d0\u00cf\u0011", "{\\rt", "%PDF").anyMatch(start::startsWith)) {
                throw new BadInputException("It is a workbook or a document. Save it as CSV or as plain text first.");
            }
            return parse(TextDecoder.decode(bytes));
        });
    }

    static ClassList parse(String text) {
        List<List<String>> rows = rows(text.replaceFirst("^(?i)\"?sep=.\"?\\R", "\n"));
        List<Integer> columns = List.of();
        int header = -1;
        for (int row = 0; row < Math.min(HEADER_ROWS, rows.size()) && columns.isEmpty(); row++) {
            columns = nameColumns(rows.get(row));
            header = columns.isEmpty() ? -1 : row;
        }
        List<String> names = new ArrayList<>();
        for (List<String> row : rows.subList(header + 1, rows.size())) {
            // With no header, or one over names such as Lovelace, Ada, the name is whatever is not a number or an
            // address.
            boolean anyCell = header < 0 || rows.get(header).size() == 1;
            Stream<String> cells = anyCell
                    ? row.stream().filter(cell -> !cell.matches(".*[@\\d].*") || row.size() == 1)
                    : columns.stream().filter(column -> column < row.size()).map(row::get);
            String name = cells.collect(joining(" ")).strip().replaceFirst("^(\\d+[.)]|[-•*])\\s+", "");
            if (!name.isEmpty() && (header < 0 || !row.equals(rows.get(header)))) {
                names.add(name);
            }
        }
        if (names.isEmpty()) {
            throw new BadInputException("It has no names. Put one on each line, or give a column the heading Name.");
        }
        return new ClassList(names);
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

    private static List<Integer> nameColumns(List<String> row) {
        List<String> headings = row.stream()
                .map(cell -> plain(cell).replaceAll("[^\\p{L}]+", " ").strip())
                .toList();
        int whole = indexOf(WHOLE, headings);
        int first = indexOf(FIRST, headings);
        int last = indexOf(LAST, headings);
        // Beside a column of first names, Name is the other half, and the same beside one of surnames.
        return Stream.of(first >= 0 ? first : whole, last >= 0 ? last : whole)
                .filter(column -> column >= 0)
                .distinct()
                .toList();
    }

    private static int indexOf(Pattern heading, List<String> headings) {
        return headings.stream()
                .map(one -> heading.matcher(one).matches())
                .toList()
                .indexOf(true);
    }

    /** A name's words with no case, accents or order, so that Lovelace, Ada is the same as ada lovelace. */
    static List<String> words(String name) {
        List<String> words = Arrays.stream(plain(name).replaceAll("['’]", "").split("[^\\p{L}\\p{N}]+", -1))
                .filter(word -> !word.isEmpty())
                .sorted()
                .toList();
        return words.isEmpty() ? List.of(name) : words;
    }

    private static String plain(String text) {
        return Normalizer.normalize(text.toUpperCase(Locale.ROOT), Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT);
    }

    /**
     * The result of calling the register.
     *
     * @param unlisted those who handed in under a name that is not on the list
     */
    public record Register(List<String> missing, List<String> unlisted) {}

    /** Each hand-in answers for one name. A name with a middle name more or less will do, if only one other fits it. */
    Register call(List<String> handedIn) {
        Map<List<String>, Deque<String>> waiting = new LinkedHashMap<>();
        names.forEach(name ->
                waiting.computeIfAbsent(words(name), any -> new ArrayDeque<>()).add(name));
        List<String> unlisted = new ArrayList<>();
        for (String name : handedIn) {
            if (waiting.getOrDefault(words(name), new ArrayDeque<>()).poll() == null && !names.isEmpty()) {
                unlisted.add(name);
            }
        }
        unlisted.removeIf(name -> {
            List<String> given = words(name);
            List<Deque<String>> near = waiting.entrySet().stream()
                    .filter(listed -> !listed.getValue().isEmpty()
                            && Math.min(given.size(), listed.getKey().size()) > 1
                            && (listed.getKey().containsAll(given) || given.containsAll(listed.getKey())))
                    .map(Map.Entry::getValue)
                    .toList();
            return near.size() == 1 && near.get(0).poll() != null;
        });
        return new Register(waiting.values().stream().flatMap(Deque::stream).toList(), unlisted);
    }
}
