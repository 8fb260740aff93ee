package hangtime.journal;

/** Where a piece of work belongs in a course. The block is empty for work that belongs to a whole lesson. */
public record Place(String lesson, String block) implements AttemptPlace {}
