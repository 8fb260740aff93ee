package hangtime.study;

/** The latest lines that a program has printed. */
public final class PrintedText {
    private static final int MOST_CHARACTERS = 4000;

    private final StringBuilder printed = new StringBuilder();

    public String text() {
        return printed.toString().stripTrailing();
    }

    public void clear() {
        printed.setLength(0);
    }

    public void add(String text, boolean fromTheStart) {
        if (fromTheStart) {
            clear();
        }
        printed.append(text);
        if (printed.length() > MOST_CHARACTERS) {
            int cut = printed.length() - MOST_CHARACTERS;
            int nextLine = printed.indexOf("\n", cut) + 1;
            printed.delete(0, nextLine > 0 && nextLine < printed.length() ? nextLine : cut);
        }
    }
}
