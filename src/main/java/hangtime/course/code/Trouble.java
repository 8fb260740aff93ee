package hangtime.course.code;

/**
 * Something that stopped a program, in plain words.
 *
 * @param line the student's line, or 0 if no line is to blame
 * @param from where the culprit starts in their code; with {@code to} it is an empty stretch if only the line is known
 */
public record Trouble(int line, int from, int to, String message) {
    public static Trouble at(int line, String message) {
        return new Trouble(line, 0, 0, message);
    }

    @Override
    public String toString() {
        return line > 0 ? "Line " + line + ": " + message : message;
    }
}
