package hangtime.classroom.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toList;

import hangtime.journal.Attempt;
import hangtime.journal.AttemptPlace;
import hangtime.journal.Place;
import hangtime.journal.Seen;
import hangtime.study.Grade;
import hangtime.text.Numbers;
import hangtime.text.PlainText;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * A task on which the hand-ins and the course disagree, as the students saw it. It is all plain text, since it comes
 * from their files.
 *
 * @param name its lesson's id and its own
 * @param note what became of these answers' marks
 */
public record DoubtedTask(String name, String note, List<Wording> wordings) {
    public static final String NONE = "The hand-ins and the course agree on every answer.";

    private static final int MOST_NAMED = 3;
    private static final int LONGEST_TEXT = 600;

    /** One way that it was asked, which is empty if the files do not say, and a line for each answer to that. */
    public record Wording(String ask, List<String> answers) {}

    private record Case(String task, Grade.Basis basis) {}

    private record Given(String student, Marker.Marked marked) {}

    static List<DoubtedTask> among(List<Student> students) {
        Map<Case, List<Given>> cases = students.stream()
                .flatMap(student -> student.doubted().stream().map(marked -> new Given(student.name(), marked)))
                .collect(groupingBy(
                        given -> new Case(
                                nameOf(given.marked().attempt()),
                                given.marked().grade().basis()),
                        () -> new TreeMap<>(Comparator.comparing(Case::task).thenComparing(Case::basis)),
                        toList()));
        return cases.entrySet().stream()
                .map(one ->
                        new DoubtedTask(one.getKey().task(), noteOn(one.getKey().basis()), wordings(one.getValue())))
                .toList();
    }

    private static List<Wording> wordings(List<Given> all) {
        Map<String, List<Given>> byAsk = all.stream()
                .collect(groupingBy(
                        given -> given.marked().attempt().seen().map(Seen::ask).orElse(""),
                        LinkedHashMap::new,
                        toList()));
        return byAsk.entrySet().stream()
                .map(asked -> new Wording(shortened(PlainText.wordsOf(asked.getKey())), answers(asked.getValue())))
                .toList();
    }

    private static List<String> answers(List<Given> all) {
        Map<String, Set<String>> givers = all.stream()
                .collect(groupingBy(
                        given -> describe(given.marked()),
                        LinkedHashMap::new,
                        mapping(Given::student, toCollection(LinkedHashSet::new))));
        return givers.entrySet().stream()
                .map(answer -> "%s: %s".formatted(answer.getKey(), String.join(", ", answer.getValue())))
                .toList();
    }

    private static String describe(Marker.Marked marked) {
        Attempt attempt = marked.attempt();
        double credit = marked.grade().credit();
        String claimed = attempt.correct() ? "right" : "not right";
        // What a disputed file says about how its answer reads is no more to be trusted than its mark.
        String answer = shortened(attempt.seen()
                .filter(any -> marked.grade().basis() != Grade.Basis.DISPUTED)
                .map(seen -> PlainText.wordsOf(seen.answer()))
                .orElseGet(() -> attempt.answer().replaceAll("\\s+", " ")));
        return switch (marked.grade().basis()) {
            case AGREED, KEPT, GONE -> "“%s” was %s".formatted(answer, Grade.word(credit));
            case DISPUTED, MARKED_OTHERWISE ->
                "“%s” is %s here, and %s in the file".formatted(answer, Grade.word(credit), claimed);
            case UNMARKED -> "“%s” is %s in the file".formatted(answer, claimed);
        };
    }

    private static String shortened(String text) {
        return text.codePointCount(0, text.length()) <= LONGEST_TEXT
                ? text
                : text.substring(0, text.offsetByCodePoints(0, LONGEST_TEXT)) + "…";
    }

    private static String noteOn(Grade.Basis basis) {
        return switch (basis) {
            case AGREED -> "";
            case KEPT ->
                "It has changed, and would now mark these answers otherwise. The marks that were earned stand.";
            case DISPUTED -> "It has not changed, yet the files claim other marks. The course’s marks are used.";
            case MARKED_OTHERWISE ->
                "It may have changed. These files do not hold what was asked, so the course’s marks are used.";
            case UNMARKED ->
                "It has changed or gone. These files do not hold what was asked, so the answers earn nothing.";
            case GONE -> "It is no longer in the course, so it is in nobody’s total.";
        };
    }

    /** What one student's row says about their doubted answers. */
    static List<String> sentences(List<Marker.Marked> doubted) {
        Map<Grade.Basis, List<Attempt>> byBasis = doubted.stream()
                .collect(groupingBy(
                        marked -> marked.grade().basis(),
                        () -> new EnumMap<>(Grade.Basis.class),
                        mapping(Marker.Marked::attempt, toList())));
        return byBasis.entrySet().stream()
                .map(one -> sentenceOn(one.getKey())
                        .formatted(Numbers.counted(one.getValue().size(), "answer"), namesOf(one.getValue())))
                .toList();
    }

    private static String sentenceOn(Grade.Basis basis) {
        return switch (basis) {
            case AGREED -> "";
            case KEPT ->
                "The course has changed, and would now mark %s otherwise (%s). The marks that were earned stand. If you changed nothing, the file was edited.";
            case DISPUTED ->
                "The file claims another mark for %s than the same task gives here (%s). The course’s marks are used.";
            case MARKED_OTHERWISE ->
                "Either the course has changed or the file was edited: %s got another mark here than on their computer (%s).";
            case UNMARKED -> "The course has changed: %s could not be marked (%s).";
            case GONE -> "The course has changed: the totals leave out %s whose task has gone (%s).";
        };
    }

    private static String namesOf(List<Attempt> attempts) {
        List<String> names =
                attempts.stream().map(DoubtedTask::nameOf).distinct().toList();
        return names.stream().limit(MOST_NAMED).collect(joining(", ", "", names.size() > MOST_NAMED ? ", …" : ""));
    }

    private static String nameOf(Attempt attempt) {
        String name = attempt.place() instanceof Place place
                ? place.lesson() + "/" + place.block()
                : "concept-check/" + ((AttemptPlace.InConceptCheck) attempt.place()).question();
        return shortened(name.replaceAll("\\s+", " "));
    }
}
