package hangtime.store;

import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Arrays;

/** Tells one saved state of an entry from another. The time alone cannot, since two windows may share it. */
record Version(Instant updated, int textHash) {
    static Version of(Instant updated, String text) {
        // The file cannot hold half of a surrogate pair, so the hash is of the bytes that it does hold.
        return new Version(updated, Arrays.hashCode(text.getBytes(StandardCharsets.UTF_8)));
    }
}
