package hangtime.journal;

import java.time.Instant;

/** What a journal entry said before some of it was changed or deleted. */
public record EarlierText(String entry, String text, Instant written) {}
