package hangtime.course.quiz;

import java.util.List;

/** What counts as a right answer, and what to say about each wrong one. */
public sealed interface Key permits ChoiceKey, NumberKey, RangeKey, TextKey, MatchKey {
    /** Marks an answer, or throws a {@link BadInputException} if it is not an answer at all, which costs no attempt. */
    Verdict mark(String answer);

    /** A stored answer as a person would read it, in Markdown. What the student typed stays plain text in it. */
    String show(String answer);

    /** The right answer in Markdown, for an answer key. */
    String solution();

    List<String> texts();
}
