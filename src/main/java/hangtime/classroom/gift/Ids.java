package hangtime.classroom.gift;

import static java.util.stream.Collectors.joining;

import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** Names blocks so that editing or reordering a bank leaves students' work on the same questions. */
final class Ids {
    private static final int LONGEST = 40;
    private final Map<String, Long> wanted;
    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> twins = new HashMap<>();
    /** Takes the {@link #candidates} of every question in the bank. */
    Ids(Stream<List<String>> candidates) {
        wanted = candidates.flatMap(List::stream).collect(Collectors.groupingBy(id -> id, Collectors.counting()));
    }
    /** The ids that a question could have, from the one that survives the most editing to the one that survives least. */
    static List<String> candidates(Passage passage, Parts parts) {
        String name = passage.id().isEmpty() ? parts.title() : passage.id();
        String stem = parts.stem().words();
        String base = slug(name.isEmpty() ? stem.replaceAll("^\\[[a-z]+]|<[^<>]*>", " ") : name, "question");
        List<String> ids = List.of(
                base,
                base + "-" + digest(name),
                base + "-" + digest(name + "\n" + stem),
                base + "-" + digest(passage.source().words() + "\n"));
        return name.isEmpty() ? ids.subList(2, ids.size()) : ids;
    }
    /** No question gets an id that another wants too, or swapping the two would swap their answers. */
    String take(List<String> candidates) {
        String best = candidates.stream()
                .filter(id -> wanted.getOrDefault(id, 0L) == 1)
                .findFirst()
                .orElse(candidates.get(candidates.size() - 1));
        String id = best;
        while (!taken.add(id)) {
            id = best + "-" + (twins.merge(best, 1, Integer::sum) + 1);
        }
        return id;
    }

    static String slug(String text, String fallback) {
        String words = Normalizer.normalize(text, Normalizer.Form.NFC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-")
                .replaceFirst("^-", "");
        String slug = words.codePoints()
                .limit(LONGEST)
                .mapToObj(Character::toString)
                .collect(joining())
                .replaceFirst("-$", "");
        return slug.isEmpty() ? fallback : slug;
    }

    private static String digest(String text) {
        CRC32 sum = new CRC32();
        sum.update(Normalizer.normalize(text, Normalizer.Form.NFC).getBytes(StandardCharsets.UTF_8));
        return HexFormat.of().toHexDigits((int) sum.getValue());
    }
}
