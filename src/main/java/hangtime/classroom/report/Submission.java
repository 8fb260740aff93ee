package hangtime.classroom.report;

import hangtime.journal.Draft;
import hangtime.journal.Place;
import hangtime.journal.Profile;
import hangtime.journal.Work;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What a student handed in for the course being reported on, in one file or joined from several.
 *
 * @param file the one that holds the most
 * @param marked the tasks that carried a mark when they handed in, absent if no file lists them
 * @param doubts what the files leave open, about whose they are and which answer came first
 */
public record Submission(
        String file,
        Profile student,
        Instant made,
        boolean full,
        Work work,
        Optional<Set<Place>> marked,
        List<String> doubts) {
    String name() {
        return student.name();
    }

    /** Every program in any of their files, once each, with an exercise's present code before its other versions. */
    List<Draft> programs() {
        Map<Place, Deque<Draft>> versions = new LinkedHashMap<>();
        work.drafts().stream()
                .filter(draft -> !draft.place().isGame())
                .forEach(draft -> versions.computeIfAbsent(draft.place(), any -> new ArrayDeque<>())
                        .addFirst(draft));
        Set<Object> seen = new HashSet<>();
        return versions.values().stream()
                .flatMap(Deque::stream)
                .filter(draft -> seen.add(List.of(draft.place(), draft.code())))
                .toList();
    }
}
