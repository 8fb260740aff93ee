package hangtime.journal;

/** Where a piece of work belongs in a course. The block is empty for work that belongs to a whole lesson. */
public record Place(String lesson, String block) implements AttemptPlace {
    /** No lesson has a line break in its id. */
    private static final String GAMES = "\ngame";

    /** Where the versions of a game are kept. */
    public static Place ofGame(String id) {
        return new Place(GAMES, id);
    }

    public boolean isGame() {
        return lesson.equals(GAMES);
    }
}
