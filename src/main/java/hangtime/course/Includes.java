package hangtime.course;

import static java.util.stream.Collectors.joining;

import hangtime.course.files.CourseFiles;
import hangtime.course.files.Yaml;
import hangtime.text.BadInputException;
import hangtime.text.Names;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads an {@code include} block: a file of the course, or the part of it between two marker comments. */
final class Includes {
    private static final Pattern MARKER = Pattern.compile("\\s*(?://|#)\\s*(part|end):\\s*(\\S+)\\s*");

    private Includes() {}

    static Block read(Yaml block, Reading reading) {
        block.allowing("file", "part", "language");
        String path = block.get("file").as(name -> CourseFiles.resolve(reading.file(), name));
        List<String> lines =
                block.get("file").checked(() -> reading.include(path).lines().toList());
        String name = path.substring(path.lastIndexOf('/') + 1);
        String language = block.find("language").map(Yaml::text).orElse(name.substring(name.lastIndexOf('.') + 1));
        String whole = withoutMarkers(lines);
        return block.find("part")
                .map(part -> new Block.Code(language, part.as(wanted -> excerpt(lines, wanted)), name, whole))
                .orElseGet(() -> new Block.Code(language, whole, name, ""));
    }

    private static String excerpt(List<String> lines, String wanted) {
        Map<String, Integer> starts = new LinkedHashMap<>();
        for (int i = 0; i < lines.size(); i++) {
            Matcher marker = MARKER.matcher(lines.get(i));
            if (marker.matches() && marker.group(1).equals("part")) {
                starts.putIfAbsent(marker.group(2), i);
            } else if (marker.matches() && marker.group(2).equals(wanted) && starts.containsKey(wanted)) {
                return withoutMarkers(lines.subList(starts.get(wanted), i));
            }
        }
        throw new BadInputException(
                starts.containsKey(wanted)
                        ? "The part \"" + wanted + "\" has no \"// end: " + wanted + "\" line after it."
                        : Names.unknown("part", wanted, starts.keySet()));
    }

    private static String withoutMarkers(List<String> lines) {
        return lines.stream()
                .filter(line -> !MARKER.matcher(line).matches())
                .collect(joining("\n"))
                .stripTrailing()
                .stripIndent();
    }
}
