package hangtime.classroom.classlist;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Finds the columns that spell the hand-ins' names or, failing that, the first that look like names. */
final class NameColumns {
    private static final int ROWS_LOOKED_AT = 1000;
    private static final int COLUMNS_TRIED = 8;

    private final Sheet sheet;
    private final List<Integer> rows;
    private final Predicate<String> handedIn;

    NameColumns(Sheet sheet, List<Integer> body, Predicate<String> handedIn) {
        this.sheet = sheet;
        this.handedIn = handedIn;
        rows = body.subList(0, Math.min(body.size(), ROWS_LOOKED_AT));
    }

    List<Integer> find() {
        if (sheet.columns().size() == 1) {
            return sheet.columns();
        }
        List<Integer> best = List.of();
        long mostMatches = 0;
        for (List<Integer> columns : candidates()) {
            long matches = matches(columns);
            // One match in a column that hardly varies may be the teacher's own hand-in.
            if (matches > mostMatches && (matches > 1 || isVaried(columns, 2))) {
                best = columns;
                mostMatches = matches;
            }
        }
        if (best.isEmpty()) {
            best = byLooks(Cells::looksLikeName)
                    .or(() -> byLooks(cell -> !Cells.isCode(cell)))
                    .orElse(best);
        }
        return best.size() == 1 ? withOtherHalf(best.get(0)) : best;
    }

    /** Each column of words, each pair of them, and each three in a row, as two surnames take. The plainest come first. */
    private List<List<Integer>> candidates() {
        List<Integer> wordy = sheet.columns().stream()
                .filter(column ->
                        Cells.most(names(List.of(column)), cell -> !cell.contains("@") && Cells.hasLetter(cell)))
                .limit(COLUMNS_TRIED)
                .toList();
        List<List<Integer>> all = new ArrayList<>();
        for (int first = 0; first < wordy.size(); first++) {
            all.add(List.of(wordy.get(first)));
            for (int second : wordy.subList(first + 1, wordy.size())) {
                all.add(List.of(wordy.get(first), second));
            }
            if (first + 3 <= wordy.size()) {
                all.add(wordy.subList(first, first + 3));
            }
        }
        all.sort(Comparator.comparing(List::size));
        return all;
    }

    private Optional<List<Integer>> byLooks(Predicate<String> likely) {
        return sheet.columns().stream()
                .map(List::of)
                .filter(column -> names(column).size() * 2 > rows.size())
                .filter(column -> Cells.most(names(column), likely) && isVaried(column, 2))
                .findFirst();
    }

    /** A column of single words is half of a name, if a neighbour could be the rest and loses no hand-in's match. */
    private List<Integer> withOtherHalf(int column) {
        List<Integer> alone = List.of(column);
        for (int other : List.of(column + 1, column - 1)) {
            List<Integer> both = List.of(Math.min(column, other), Math.max(column, other));
            if (other >= 0 && isOtherHalf(column, other) && matches(both) >= matches(alone)) {
                return both;
            }
        }
        return alone;
    }

    private boolean isOtherHalf(int column, int other) {
        List<String> halves = rows.stream()
                .filter(row -> !sheet.cell(row, other).isEmpty())
                .map(row -> sheet.cell(row, column))
                .toList();
        boolean capitals = Cells.most(halves, Cells::looksLikeName);
        Predicate<String> alike = cell -> !Cells.isCode(cell) && (!capitals || Cells.looksLikeName(cell));
        // Where everyone has two surnames, it is the neighbour that has single words.
        boolean split = Cells.most(halves, Cells::isOneWord)
                ? isVaried(List.of(other), 5)
                : isVaried(List.of(other), 1.25)
                        && !Cells.most(halves, cell -> cell.contains(","))
                        && matches(List.of(column)) == 0;
        return split && Cells.most(names(List.of(other)), alike);
    }

    /** A class or a teacher is the same in many rows, and a student is not. */
    private boolean isVaried(List<Integer> columns, double rowsToAName) {
        List<String> names = names(columns);
        long different = names.stream().distinct().count();
        return different * rowsToAName >= names.size() && different >= Math.min(2, names.size());
    }

    private long matches(List<Integer> columns) {
        return names(columns).stream().distinct().filter(handedIn).count();
    }

    private List<String> names(List<Integer> columns) {
        return rows.stream()
                .map(row -> sheet.name(row, columns))
                .filter(name -> !name.isEmpty())
                .toList();
    }
}
