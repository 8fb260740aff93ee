package hangtime.classroom.handin;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import hangtime.text.BadInputException;
import java.io.UncheckedIOException;

/** Writes a hand-in as JSON that a person can read. */
public final class HandInWriter {
    private static final ObjectWriter JSON = new ObjectMapper().writerWithDefaultPrettyPrinter();

    private HandInWriter() {}

    /** A file that no report would accept is refused here, while its student can still do something about it. */
    public static byte[] bytes(HandIn handIn) {
        try {
            byte[] bytes = JSON.writeValueAsBytes(StoredHandIn.of(handIn));
            if (bytes.length > HandIn.MOST_BYTES) {
                throw new BadInputException(
                        "This would be larger than a hand-in's limit of 50 MB. Leave out some long entries, saved runs or large levels.");
            }
            return bytes;
        } catch (JsonProcessingException impossibleInMemory) {
            throw new UncheckedIOException(impossibleInMemory);
        }
    }
}
