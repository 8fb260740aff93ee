package hangtime.journal;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Keeps the texts of a journal entry that someone might want back, without keeping one for every keystroke. */
public final class EntryHistory {
    /** How many are kept for each entry. */
    public static final int MOST = 50;

    /** Fewer letters than this are a slip of the fingers, and quicker to type again than to look up. */
    private static final int LETTERS_WORTH_KEEPING = 20;

    private static final Duration BETWEEN_SITTINGS = Duration.ofMinutes(10);

    private final Saver saver;
    private final Function<Entry, List<Entry>> beforeMoving;
    private final Map<String, Deque<EarlierText>> texts = new HashMap<>();

    /** Each entry as it was when the present run of deletions began. Holding Backspace takes one letter at a time. */
    private final Map<String, Entry> beforeDeleting = new HashMap<>();

    /** {@code beforeMoving} gives the answers that a moved prompt has in its other places, newest first. */
    EntryHistory(Saver saver, Function<Entry, List<Entry>> beforeMoving) {
        this.beforeMoving = beforeMoving;
        this.saver = saver;
    }

    /** Newest first, with each text once, and without the text that the entry has now. */
    public List<EarlierText> of(Entry entry) {
        Set<String> seen = new HashSet<>(Set.of(entry.text()));
        List<EarlierText> all = new ArrayList<>(texts.getOrDefault(entry.id(), new ArrayDeque<>()));
        for (Entry former : beforeMoving.apply(entry)) {
            all.add(new EarlierText(former.id(), former.text(), former.updated()));
            all.addAll(texts.getOrDefault(former.id(), new ArrayDeque<>()));
        }
        return all.stream()
                .filter(earlier -> !earlier.text().isBlank() && seen.add(earlier.text()))
                .map(earlier -> new EarlierText(entry.id(), earlier.text(), earlier.written()))
                .toList();
    }

    void edited(Entry before, Entry after) {
        if (before.updated().plus(BETWEEN_SITTINGS).isBefore(after.updated())) {
            keep(before);
        }
        if (lettersLost(before.text(), after.text()) == 0) {
            beforeDeleting.remove(before.id());
            return;
        }
        Entry fullest = beforeDeleting.computeIfAbsent(before.id(), id -> before);
        if (lettersLost(fullest.text(), after.text())
                >= Math.min(LETTERS_WORTH_KEEPING, fullest.text().length())) {
            keep(fullest);
        }
        // A paste over a paste never gets back to plain typing, so each one counts by itself.
        if (lettersLost(after.text(), before.text()) > 0) {
            beforeDeleting.remove(before.id());
        }
    }

    void keep(Entry entry) {
        EarlierText newest = texts.getOrDefault(entry.id(), new ArrayDeque<>()).peekFirst();
        if (!entry.text().isBlank() && (newest == null || !newest.text().equals(entry.text()))) {
            EarlierText earlier = new EarlierText(entry.id(), entry.text(), entry.updated());
            remember(earlier);
            saver.save(earlier);
        }
    }

    void remember(EarlierText earlier) {
        Deque<EarlierText> known = texts.computeIfAbsent(earlier.entry(), id -> new ArrayDeque<>());
        known.addFirst(earlier);
        if (known.size() > MOST) {
            saver.forget(known.removeLast());
        }
    }

    /** The length of what is left of the first text, once the start and the end that the two share are taken off. */
    private static int lettersLost(String from, String to) {
        int shorter = Math.min(from.length(), to.length());
        int start = 0;
        while (start < shorter && from.charAt(start) == to.charAt(start)) {
            start++;
        }
        int end = 0;
        while (start + end < shorter && from.charAt(from.length() - 1 - end) == to.charAt(to.length() - 1 - end)) {
            end++;
        }
        return from.length() - start - end;
    }
}
