package hangtime.classroom.gift;

import hangtime.text.BadInputException;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/** Adds up a lesson's size, and refuses the bank as soon as the lesson would be too large to open. */
final class SizeLimit {
    private static final int MEGABYTES = 2;

    /** What a question's fence, keys and id take at the least. */
    private static final int QUESTION_BYTES = 30;

    /** Tags, entities, stored pictures, spaces and escapes, which may take no room in the lesson. */
    private static final Pattern WEIGHTLESS = Pattern.compile("<[^<>]*+>|&\\\\?#?\\w++;|base64,[\\w+/]++|[\\s\\\\]++");

    private long bytes;

    /** Goes by a low estimate, so that a bank that is far too large is refused before any of it is converted. */
    static void checkBank(String gift) {
        SizeLimit least = new SizeLimit();
        gift.lines().forEach(line -> {
            String kept =
                    Passage.isComment(line) ? "" : WEIGHTLESS.matcher(line).replaceAll("");
            least.add(kept + "\n");
            least.grow(kept.contains("{") && Excerpt.of(line, 0).marks().contains("{") ? QUESTION_BYTES : 0);
        });
    }

    void add(String text) {
        grow(text.getBytes(StandardCharsets.UTF_8).length);
    }

    private void grow(int more) {
        bytes += more;
        if (bytes > MEGABYTES * 1024 * 1024) {
            throw new BadInputException(
                    "This bank would make a lesson larger than the limit of %s MB. Export one category at a time, or split the file at a blank line."
                            .formatted(MEGABYTES));
        }
    }
}
