package hangtime.journal;

import java.util.Map;
import java.util.Optional;

/** What the first frame needs from the saved work: where the student was, their preferences, and whether to ask who they are. */
public record Opening(Optional<Bookmark> bookmark, Map<String, String> preferences, boolean severalProfiles) {
    /** Before anything has been saved. */
    public static final Opening FIRST = new Opening(Optional.empty(), Map.of(), false);
}
