package hangtime.course.quiz;

import java.util.List;

/** What counts as a right answer, and what to say about each wrong one. */
public sealed interface Key permits ChoiceKey, NumberKey {
    /** Marks an answer, or throws a {@link BadInputException} if it is not an answer at all, which costs no attempt. */
    Verdict mark(String answer);

    List<String> texts();
}
