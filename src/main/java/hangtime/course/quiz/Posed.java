package hangtime.course.quiz;

/** Anything that a lesson asks a student to do: a question, a prediction, a challenge and so on. */
public interface Posed {
    /** Saved work hangs on this. */
    String id();

    /** What is asked, in Markdown. One that draws its numbers gives the first draw. */
    String ask();
}
