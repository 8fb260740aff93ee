package hangtime.classroom.report;

import static java.util.Objects.requireNonNull;

import hangtime.journal.Profile;
import hangtime.text.Names;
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
 * these three: the id, the name, and that one carries on from the other. Quite different names are always two
 * students, because a row too many can be seen and a lost one cannot.
 */
final class Newest {
    private static final int MOST_SLIPS = 2;
    private static final int LONGEST_WORD = 60;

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

    /** For each kept file that has an attempt in common with another, the name of one such other. */
    Map<String, String> overlaps() {
        Map<String, String> holders = new HashMap<>();
        Map<String, String> overlaps = new HashMap<>();
        for (Submission one : kept) {
            for (String attempt : one.attemptIds()) {
                String holder = holders.putIfAbsent(attempt, one.file());
                if (holder != null) {
                    overlaps.putIfAbsent(one.file(), holder);
                    overlaps.putIfAbsent(holder, one.file());
                }
            }
        }
        return overlaps;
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
        for (String key : keysOf(submission)) {
            keptUnder.computeIfAbsent(key, any -> new ArrayList<>()).add(submission);
        }
    }

    private void skip(Submission unused, Submission used) {
        String reason;
        if (unused.made().equals(used.made()) && unused.work().equals(used.work())) {
            reason = "It is a copy of " + used.file() + ".";
        } else {
            reason = used.name() + " handed in newer work, in " + used.file() + "."
                    + (sameName(unused, used)
                            ? ""
                            : " This one is from the same profile, under the name " + unused.name() + ".")
                    + (holdsAllOf(used, unused) ? "" : " This one has answers that the newer one lacks.");
        }
        skipped.add(new Skipped(unused.file(), reason));
    }

    private static List<String> keysOf(Submission submission) {
        return List.of("id " + submission.student().id(), "name " + ClassList.words(submission.name()));
    }

    private static boolean sameStudent(Submission one, Submission other) {
        boolean sameId = one.student().id().equals(other.student().id());
        boolean sameName = sameName(one, other);
        if (sameId == sameName) {
            return sameId;
        }
        // With no answers at all, a file carries on from nothing, and only the id can speak for it.
        boolean anyAnswers =
                !one.work().history().isEmpty() && !other.work().history().isEmpty();
        return (sameId ? isRespelt(one, other) : anyAnswers) && (holdsAllOf(one, other) || holdsAllOf(other, one));
    }

    /** Whether one name may be the other put right. If not, the next student has sat down at the same profile. */
    private static boolean isRespelt(Submission one, Submission other) {
        return mayStandFor(one.name(), other.name()) || mayStandFor(other.name(), one.name());
    }

    private static boolean mayStandFor(String rough, String name) {
        List<String> words = ClassList.words(name);
        return rough.equals(Profile.FIRST_NAME)
                || ClassList.words(rough).stream()
                        .allMatch(part -> words.stream().anyMatch(word -> isShortOrSlipFor(part, word)));
    }

    private static boolean isShortOrSlipFor(String part, String word) {
        boolean ordinary = Math.max(part.length(), word.length()) <= LONGEST_WORD
                && word.chars().noneMatch(Character::isDigit);
        return !ordinary
                ? word.equals(part)
                : word.startsWith(part) || Names.editDistance(part, word) <= Math.min(word.length() / 4, MOST_SLIPS);
    }

    private static boolean sameName(Submission one, Submission other) {
        return ClassList.words(one.name()).equals(ClassList.words(other.name()));
    }

    private static boolean holdsAllOf(Submission one, Submission other) {
        return one.attemptIds().containsAll(other.attemptIds());
    }
}
