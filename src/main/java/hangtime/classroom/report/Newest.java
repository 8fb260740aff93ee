package hangtime.classroom.report;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Picks each student's newest hand-in.
 *
 * <p>A profile's id usually says who the student is. But a lab's computers may all be copies of one, with the same id,
 * and a student who moves between computers may have two. So two files are one student's if they agree on two of
 * these three: the id, the name, and that one carries on from the other.
 */
final class Newest {
    private final List<Submission> kept = new ArrayList<>();
    private final List<Skipped> skipped = new ArrayList<>();

    /** Those that are kept, under their id and under their name, so that no file is compared with all the others. */
    private final Map<String, List<Submission>> keptUnder = new HashMap<>();

    Newest(List<Submission> all) {
        List<Submission> newestFirst = new ArrayList<>(all);
        newestFirst.sort(Comparator.comparing(Submission::made)
                .reversed()
                .thenComparingInt(one -> one.file().length()));
        newestFirst.forEach(this::consider);
    }

    List<Submission> kept() {
        return kept;
    }

    List<Skipped> skipped() {
        return skipped;
    }

    private void consider(Submission older) {
        Optional<Submission> rival = keysOf(older).stream()
                .flatMap(key -> keptUnder.getOrDefault(key, List.of()).stream())
                .filter(newer -> sameStudent(newer, older))
                .findFirst();
        if (rival.isEmpty()) {
            keep(older);
        } else if (holdsAllOf(older, rival.get()) && !holdsAllOf(rival.get(), older)) {
            // Attempts are only ever added, so the one with more is newer, whatever its computer's clock said.
            kept.removeIf(rival.get()::equals);
            keysOf(rival.get())
                    .forEach(key -> requireNonNull(keptUnder.get(key)).remove(rival.get()));
            keep(older);
            skip(rival.get(), older);
        } else {
            skip(older, rival.get());
        }
    }

    private void keep(Submission submission) {
        kept.add(submission);
        keysOf(submission)
                .forEach(key ->
                        keptUnder.computeIfAbsent(key, any -> new ArrayList<>()).add(submission));
    }

    private void skip(Submission unused, Submission used) {
        String reason;
        if (unused.made().equals(used.made()) && unused.work().equals(used.work())) {
            reason = "It is a copy of " + used.file() + ".";
        } else {
            reason = used.student().name() + " handed in newer work, in " + used.file() + "."
                    + (sameName(unused, used)
                            ? ""
                            : " This one is from the same profile, under the name "
                                    + unused.student().name() + ".")
                    + (holdsAllOf(used, unused) ? "" : " This one has answers that the newer one lacks.");
        }
        skipped.add(new Skipped(unused.file(), reason));
    }

    private static List<String> keysOf(Submission submission) {
        return List.of(
                "id " + submission.student().id(),
                "name " + ClassList.words(submission.student().name()));
    }

    private static boolean sameStudent(Submission one, Submission other) {
        boolean sameId = one.student().id().equals(other.student().id());
        boolean sameName = sameName(one, other);
        if (sameId == sameName) {
            return sameId;
        }
        // With no answers at all, a file carries on from nothing, and only the id can speak for it.
        boolean anyAnswers =
                !one.work().attempts().isEmpty() && !other.work().attempts().isEmpty();
        return (sameId || anyAnswers) && (holdsAllOf(one, other) || holdsAllOf(other, one));
    }

    private static boolean sameName(Submission one, Submission other) {
        return ClassList.words(one.student().name())
                .equals(ClassList.words(other.student().name()));
    }

    private static boolean holdsAllOf(Submission one, Submission other) {
        return one.attemptIds().containsAll(other.attemptIds());
    }
}
