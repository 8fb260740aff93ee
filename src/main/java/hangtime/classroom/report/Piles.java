package hangtime.classroom.report;

import static java.util.Objects.requireNonNull;

import hangtime.classroom.report.Pile.Sheet;
import hangtime.journal.AttemptPlace;
import hangtime.journal.Identity;
import hangtime.journal.Identity.Match;
import hangtime.journal.StudentName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;

/** Sorts the files into a {@link Pile} for each student, by the rule in {@link Identity}. A file is known by its index. */
final class Piles {
    /** What more files than this have in common tells nobody apart, so a file is compared with only so many of them. */
    private static final int CROWD = 40;

    private final List<Sheet> sheets;
    private final Set<Object> common;

    /** The first files to have each id, name and trace, so that no file is compared with all the others. */
    private final Map<Object, List<Integer>> holders = new HashMap<>();

    /** For each file, an earlier one of the same student, or itself if it is their first. */
    private final int[] earlier;

    /** For each student's first file, the name that their other files have to resemble. */
    private final Map<Integer, StudentName> names = new HashMap<>();

    /** Files that could be one student's. Where they end in two piles, both rows say so. */
    private final List<List<Integer>> unsurePairs = new ArrayList<>();

    private final Map<Integer, Pile> piles = new LinkedHashMap<>();

    Piles(List<Submission> files) {
        sheets = files.stream().map(Sheet::new).sorted(Sheet.FULLEST_FIRST).toList();
        common = Identity.commonTo(sheets.stream().map(Sheet::identity).toList());
        earlier = new int[sheets.size()];
        for (int file = 0; file < sheets.size(); file++) {
            place(file);
        }
        Map<Integer, List<Sheet>> byFirst = new LinkedHashMap<>();
        for (int file = 0; file < sheets.size(); file++) {
            byFirst.computeIfAbsent(firstOf(file), any -> new ArrayList<>()).add(sheets.get(file));
        }
        byFirst.forEach((first, own) -> piles.put(first, new Pile(own, common)));
    }

    /** Each student's work. {@code marked} says which tasks carry a mark. */
    List<Submission> joined(Predicate<AttemptPlace> marked) {
        Map<Integer, Integer> unsure = new HashMap<>();
        unsurePairs.forEach(pair -> link(unsure, firstOf(pair.get(0)), firstOf(pair.get(1))));
        Map<Integer, Integer> overlaps = overlaps();
        List<Submission> joined = new ArrayList<>();
        piles.forEach((first, pile) -> {
            List<String> doubts = new ArrayList<>();
            if (unsure.containsKey(first)) {
                Sheet other = sheets.get(unsure.get(first));
                doubts.add("Check whether %s, in %s, is the same student."
                        .formatted(other.submission().name(), other.file()));
            }
            if (overlaps.containsKey(first)) {
                doubts.add("Some of the very same tries are in %s, so a profile was shared or a copy imported."
                        .formatted(sheets.get(overlaps.get(first)).file()));
            }
            joined.add(pile.joined(marked, doubts));
        });
        return joined;
    }

    List<Skipped> skipped() {
        return piles.values().stream().flatMap(pile -> pile.skipped().stream()).toList();
    }

    private void place(int file) {
        Identity identity = sheets.get(file).identity();
        earlier[file] = file;
        names.put(file, identity.name());
        // For each kind of match, the first files of the students that it was with.
        SortedMap<Match, NavigableSet<Integer>> found = new TreeMap<>();
        for (int other : meet(file)) {
            Match match = identity.match(sheets.get(other).identity(), common);
            int student = firstOf(other);
            if (match != Match.DIFFERENT) {
                // A file with no name must not be a bridge between two students.
                boolean fits = identity.name().resembles(nameOf(student));
                found.computeIfAbsent(fits ? match : Match.UNSURE, any -> new TreeSet<>())
                        .add(student);
            }
        }
        if (found.isEmpty()) {
            return;
        }
        Match best = found.firstKey();
        NavigableSet<Integer> students = requireNonNull(found.get(best));
        // Sharing its own past with two piles shows that they are one. Being contained in both shows nothing.
        if (best == Match.DIVERGED || (best.joins() && students.size() == 1)) {
            // A game from home and another game from school meet only in the hand-in that came before both.
            Predicate<Integer> addsOnlyGames =
                    student -> identity.carriesOnBesideGames(sheets.get(student).identity());
            if (best == Match.SAME && addsOnlyGames.test(students.first())) {
                found.getOrDefault(Match.OTHER_GAME, new TreeSet<>()).stream()
                        .filter(addsOnlyGames)
                        .forEach(students::add);
            }
            int first = students.first();
            students.forEach(student -> earlier[student] = first);
            earlier[file] = first;
            if (!nameOf(first).isGiven()) {
                names.put(first, identity.name());
            }
        }
        found.values().forEach(others -> others.forEach(other -> unsurePairs.add(List.of(file, other))));
    }

    /** Files this one under all that it could be recognised by, and gives the earlier files that are there. */
    private Set<Integer> meet(int file) {
        Sheet sheet = sheets.get(file);
        Set<Object> keys = new HashSet<>(sheet.identity().traces());
        keys.removeIf(common::contains);
        keys.add(sheet.submission().student().id());
        keys.add(sheet.identity().name());
        Set<Integer> met = new TreeSet<>();
        for (Object key : keys) {
            List<Integer> others = holders.computeIfAbsent(key, any -> new ArrayList<>(1));
            met.addAll(others);
            if (others.size() < CROWD) {
                others.add(file);
            }
        }
        return met;
    }

    /** For each student who has a try in common with another, one such other. */
    private Map<Integer, Integer> overlaps() {
        Map<String, Integer> makers = new HashMap<>();
        Map<Integer, Integer> overlaps = new HashMap<>();
        for (int file = 0; file < sheets.size(); file++) {
            int student = firstOf(file);
            for (String event : sheets.get(file).identity().events()) {
                link(overlaps, student, makers.computeIfAbsent(event, any -> student));
            }
        }
        return overlaps;
    }

    private static void link(Map<Integer, Integer> links, int student, int other) {
        if (student != other) {
            links.putIfAbsent(student, other);
            links.putIfAbsent(other, student);
        }
    }

    private StudentName nameOf(int student) {
        return requireNonNull(names.get(student));
    }

    private int firstOf(int file) {
        int first = file;
        while (earlier[first] != first) {
            first = earlier[first];
        }
        return first;
    }
}
