package hangtime.web.scorm;

import hangtime.classroom.handin.GapNote;
import hangtime.classroom.handin.HandIn;
import hangtime.journal.Entry;
import hangtime.journal.Portfolio;
import hangtime.journal.Work;
import hangtime.text.Numbers;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The tasks that a platform has a standing for, and whose answers it had no room to bring to this browser. */
public record WorkElsewhere(int tasks) {
    public Optional<String> warning() {
        return tasks == 0
                ? Optional.empty()
                : Optional.of(
                        "Your answers to %s are at another computer, and do not show here. Your score still counts them. To bring them here, download a full copy from Hand in there, and open it from Hand in here."
                                .formatted(Numbers.counted(tasks, "task")));
    }

    /** Adds a note, since the marks that a teacher's app gives such a hand-in are not the student's. */
    public HandIn notedIn(HandIn handIn, String lesson) {
        if (tasks == 0) {
            return handIn;
        }
        String words =
                "This hand-in lacks the first answers to %s, which were given at another computer. The learning platform's score counts them."
                        .formatted(Numbers.counted(tasks, "task"));
        Entry note = GapNote.of(lesson, words, handIn.made());
        Portfolio all = handIn.portfolio();
        List<Work> noted = all.courses().stream()
                .map(work -> new Work(
                        work.course(),
                        work.history(),
                        Stream.concat(work.entries().stream(), Stream.of(note)).toList(),
                        work.runs(),
                        work.drafts(),
                        work.bookmark()))
                .toList();
        return new HandIn(new Portfolio(all.profile(), noted, all.preferences()), handIn.made(), handIn.full());
    }
}
