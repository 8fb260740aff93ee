package hangtime.classroom.report;

import static java.util.stream.Collectors.toSet;

import hangtime.classroom.handin.GapNote;
import hangtime.journal.Attempt;
import hangtime.journal.AttemptPlace;
import hangtime.journal.Identity;
import hangtime.journal.Merge;
import hangtime.journal.Place;
import hangtime.journal.Profile;
import hangtime.journal.Work;
import hangtime.text.Names;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** One student's files, which make one row of the report. */
final class Pile {
    /** One file, and what it shows of whose it is. */
    record Sheet(Submission submission, Identity identity) {
        /** Tries are only ever added, so the one with more is the later, whatever its computer's clock said. */
        static final Comparator<Sheet> FULLEST_FIRST = Comparator.comparingInt(
                        (Sheet sheet) -> sheet.identity.events().size())
                .thenComparingInt(sheet -> sheet.identity.traces().size())
                .thenComparing(sheet -> sheet.submission.made())
                .reversed()
                .thenComparingInt(sheet -> sheet.file().length())
                .thenComparing(Sheet::file);

        Sheet(Submission submission) {
            this(submission, new Identity(submission.student(), List.of(submission.work())));
        }

        String file() {
            return submission.file();
        }
    }

    private static final int MOST_CLASHES = 2;

    private final List<Sheet> sheets;
    private final Sheet lead;
    private final Set<Object> common;
    private final List<Sheet> used = new ArrayList<>();
    private final List<Skipped> skipped = new ArrayList<>();

    /** The files come fullest first. {@code common} is from {@link Identity#commonTo}. */
    Pile(List<Sheet> sheets, Set<Object> common) {
        this.common = common;
        this.sheets = sheets;
        lead = sheets.get(0);
        for (Sheet sheet : sheets) {
            if (!used.isEmpty() && lead.identity().holdsAllOf(sheet.identity())) {
                skipped.add(new Skipped(sheet.file(), whyNeedless(sheet.submission()), true));
            } else {
                used.add(sheet);
            }
        }
    }

    /** The files that add nothing. */
    List<Skipped> skipped() {
        return skipped;
    }

    /** {@code marked} says which tasks carry a mark, and {@code aboutOthers} are doubts that involve other rows. */
    Submission joined(Predicate<AttemptPlace> marked, List<String> aboutOthers) {
        List<Submission> files = used.stream().map(Sheet::submission).toList();
        List<Work> copies =
                sheets.stream().map(sheet -> sheet.submission().work()).toList();
        Sheet named = sheets.stream()
                .filter(sheet -> sheet.identity().name().isGiven())
                .findFirst()
                .orElse(lead);
        List<String> otherNames = sheets.stream()
                .filter(sheet ->
                        !sheet.identity().name().equals(named.identity().name()))
                .map(sheet -> sheet.submission().name())
                .toList();
        Work work = Merge.all(copies);
        List<AttemptPlace> byClock =
                Merge.firstByClock(copies).stream().filter(marked).toList();

        // An earlier hand-in has no say in which tasks count, so the marks are the same with it and without.
        List<Sheet> current = used.stream()
                .filter(sheet -> sheet.equals(lead) || !isEarlierHandIn(sheet))
                .toList();

        List<String> doubts = new ArrayList<>();
        missingAnswers().ifPresent(doubts::add);
        if (current.size() > 1) {
            doubts.add("Check that all these files are theirs, as the row adds them together: %s."
                    .formatted(Names.someOf(files.stream().map(Submission::file).toList())));
        }
        if (!otherNames.isEmpty()) {
            doubts.add("Some of this work was handed in under another name: %s.".formatted(Names.someOf(otherNames)));
        }
        byClock.stream().limit(MOST_CLASHES).forEach(task -> doubts.add(whichCameFirst(task, work)));
        if (byClock.size() > MOST_CLASHES) {
            doubts.add("The answer dated earlier also counts as first for %s."
                    .formatted(Names.someOf(byClock.stream()
                            .skip(MOST_CLASHES)
                            .map(Pile::nameOf)
                            .toList())));
        }
        doubts.addAll(aboutOthers);
        return new Submission(
                lead.file(),
                new Profile(lead.submission().student().id(), named.submission().name(), false),
                files.stream().map(Submission::made).max(Instant::compareTo).orElseThrow(),
                files.stream().anyMatch(Submission::full),
                work,
                current.stream()
                        .flatMap(sheet -> sheet.submission().marked().stream())
                        .reduce(Pile::union),
                doubts);
    }

    /** Only the latest file is asked, since a student who was told of the gap may have filled it and handed in again. */
    private Optional<String> missingAnswers() {
        return sheets.stream()
                .map(Sheet::submission)
                .max(Comparator.comparing(Submission::made))
                .flatMap(latest -> GapNote.in(latest.work(), latest.made()))
                .map(words -> "The marks here may be too low. %s".formatted(Excerpts.line(words)));
    }

    private static Set<Place> union(Set<Place> some, Set<Place> others) {
        return some.containsAll(others)
                ? some
                : Stream.concat(some.stream(), others.stream()).collect(toSet());
    }

    private String whichCameFirst(AttemptPlace task, Work joined) {
        Attempt first = firstAt(task, joined).orElseThrow();
        Sheet source = sheets.stream()
                .filter(sheet -> firstAt(task, sheet.submission().work())
                        .filter(own -> own.answer().equals(first.answer()))
                        .isPresent())
                .findFirst()
                .orElse(lead);
        return "Of their first answers to %s, “%s” in %s is dated earlier, so it counts."
                .formatted(nameOf(task), Excerpts.answerIn(first), source.file());
    }

    private static Optional<Attempt> firstAt(AttemptPlace task, Work work) {
        return work.attempts().stream()
                .filter(attempt -> attempt.place().equals(task))
                .findFirst();
    }

    /** Rewriting an answer or choosing another game and handing in again is ordinary, and leaves nothing in doubt. */
    private boolean isEarlierHandIn(Sheet sheet) {
        Identity fullest = lead.identity();
        return fullest.carriesOnBesideGames(sheet.identity()) && fullest.sharesOwnPast(sheet.identity(), common);
    }

    private String whyNeedless(Submission file) {
        Submission fullest = lead.submission();
        if (file.made().equals(fullest.made()) && file.work().equals(fullest.work())) {
            return "It is a copy of %s.".formatted(fullest.file());
        }
        return file.name().equals(fullest.name())
                ? "%s handed in newer work, in %s.".formatted(fullest.name(), fullest.file())
                : "%s handed in newer work, in %s. This one is under the name %s."
                        .formatted(fullest.name(), fullest.file(), file.name());
    }

    private static String nameOf(AttemptPlace task) {
        return task instanceof Place place
                ? place.lesson() + "/" + place.block()
                : ((AttemptPlace.InConceptCheck) task).question();
    }
}
