package hangtime.sims.jumper;

import static java.util.stream.Collectors.groupingBy;

import hangtime.draw.Area;
import hangtime.draw.Graph;
import hangtime.draw.Lettering;
import hangtime.draw.Pen;
import hangtime.draw.Role;
import hangtime.sims.jumper.JumpLog.Note;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The numbered marks over a timeline, and the notes under it. Events with the same words share a note.
 *
 * @param earlier how many events have scrolled out of the window, so that the rest keep their numbers
 */
record TimelineNotes(Pen pen, List<Note> notes, int earlier) {
    static final double ROW = 18;

    /** From the middle of one badge to the middle of the next. */
    private static final double BADGE = 17;

    private static final double BETWEEN = 14;
    private static final int MOST_BADGES = 4;

    /** A badge has room for two digits. */
    private static final int HIGHEST_NUMBER = 99;

    /** Some words, and the places in {@code notes} of the events that they explain. */
    private record Entry(List<Integer> events, String text, Role role) {
        List<Integer> badges() {
            return events.subList(0, Math.min(events.size(), MOST_BADGES));
        }

        double indent() {
            return events.isEmpty() ? 0 : badges().size() * BADGE + 4;
        }
    }

    /** Badges stand aside for one another. If the row cannot hold them all, the oldest events keep only their ticks. */
    void paintMarks(Area row, Graph axis) {
        double[] places = new double[notes.size()];
        for (int i = 0; i < places.length; i++) {
            places[i] = Math.max(axis.x(notes.get(i).time()), i == 0 ? row.x() : places[i - 1] + BADGE);
        }
        double limit = row.right();
        for (int i = places.length - 1; i >= 0; i--) {
            double at = axis.x(notes.get(i).time());
            double x = Math.min(places[i], limit);
            limit = x - BADGE;
            if (x < row.x()) {
                pen.line(pen.stroke(role(i), 1), at, row.bottom() - 4, at, row.bottom());
            } else {
                pen.line(pen.stroke(role(i), 1), x, row.y() + 19, at, row.bottom());
                paintBadge(i, x, row.y() + 11);
            }
        }
    }

    void paintNotes(Area rows) {
        List<Entry> entries = notes.isEmpty()
                ? List.of(new Entry(List.of(), "Each press of jump, and each cut, is explained here.", Role.MUTED))
                : fitting(rows);
        List<Area> cells = cells(entries, rows);
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            Area cell = cells.get(i);
            for (int badge = 0; badge < entry.badges().size(); badge++) {
                paintBadge(entry.badges().get(badge), cell.x() + 8 + badge * BADGE, cell.y() + ROW / 2);
            }
            List<String> lines = lines(entry, cell.width());
            for (int line = 0; line < lines.size(); line++) {
                pen.text(lines.get(line), cell.x() + entry.indent(), cell.y() + (line + 0.5) * ROW, lettering(entry));
            }
        }
    }

    /** Where there is no room for all, refusals and then the newest are kept. */
    private List<Entry> fitting(Area rows) {
        List<Entry> all = entries();
        if (fit(all, rows)) {
            return all;
        }
        all.sort(Comparator.comparing((Entry entry) -> entry.role() == Role.BAD)
                .thenComparing(entry -> entry.events().get(entry.events().size() - 1))
                .reversed());
        List<Entry> kept = new ArrayList<>();
        for (Entry entry : all) {
            kept.add(entry);
            if (!fit(withTheRestCounted(kept), rows)) {
                kept.remove(entry);
            }
        }
        return withTheRestCounted(kept);
    }

    private List<Entry> entries() {
        List<Entry> entries = new ArrayList<>();
        IntStream.range(0, notes.size())
                .boxed()
                .collect(groupingBy(i -> notes.get(i).text(), LinkedHashMap::new, Collectors.toList()))
                .forEach((text, events) -> entries.add(new Entry(
                        events,
                        events.size() > MOST_BADGES ? "%s (%s times)".formatted(text, events.size()) : text,
                        role(events.get(0)))));
        return entries;
    }

    private List<Entry> withTheRestCounted(List<Entry> kept) {
        List<Entry> entries = new ArrayList<>(kept);
        entries.sort(Comparator.comparing(entry -> entry.events().get(0)));
        int rest = notes.size()
                - kept.stream().mapToInt(entry -> entry.events().size()).sum();
        entries.add(new Entry(List.of(), "and %s more".formatted(rest), Role.MUTED));
        return entries;
    }

    private boolean fit(List<Entry> entries, Area rows) {
        return cells(entries, rows).stream().allMatch(cell -> cell.bottom() <= rows.bottom() + 1);
    }

    /** Notes follow one another along a row, for as long as they fit it. */
    private List<Area> cells(List<Entry> entries, Area rows) {
        List<Area> cells = new ArrayList<>();
        Area before = new Area(rows.right(), rows.y(), 0, 0);
        for (Entry entry : entries) {
            double width = Math.min(rows.width(), entry.indent() + pen.textWidth(entry.text(), lettering(entry)) + 1);
            double height = ROW * lines(entry, width).size();
            before = before.right() + BETWEEN + width <= rows.right()
                    ? new Area(before.right() + BETWEEN, before.y(), width, height)
                    : new Area(rows.x(), before.bottom(), width, height);
            cells.add(before);
        }
        return cells;
    }

    private List<String> lines(Entry entry, double width) {
        return pen.wrapped(entry.text(), lettering(entry), width - entry.indent());
    }

    private Lettering lettering(Entry entry) {
        return pen.lettering(entry.role()).sized(12.5);
    }

    private Role role(int event) {
        return notes.get(event).refused() ? Role.BAD : Role.INK;
    }

    private void paintBadge(int event, double x, double y) {
        String number = String.valueOf((earlier + event) % HIGHEST_NUMBER + 1);
        pen.dot(x, y, 8, pen.colour(role(event)));
        Lettering digits = pen.lettering(Role.CARD).sized(number.length() > 1 ? 10 : 11);
        pen.text(number, x, y, digits.inBold().centred());
    }
}
