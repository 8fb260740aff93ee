package hangtime.classroom.gift;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One question, description or category: the lines between two blank ones.
 *
 * @param id what an {@code [id:…]} in its comments gives, or empty
 * @param heading the comment that Moodle's export puts over each question, if this has one
 */
record Passage(Excerpt source, String id, List<String> tags, Optional<Heading> heading) {
    /** As in {@code // question: 12  name: Free fall}. */
    record Heading(String name, int line) {}

    private static final Pattern HEADING = Pattern.compile("\\s*+// question: [1-9]\\d*+\\s++name:(.*)");
    static final String CATEGORY = "$CATEGORY:";
    private static final Pattern LABEL = Pattern.compile("\\[(id|tag):((?:\\\\]|[^\\[\\]]){1,200}+)]");
    /** Characters that show nothing, and that YAML or {@link Formulas} would trip on. */
    private static final Pattern UNSEEN =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\u2028\\u2029\\ufdd0-\\ufdef\\ufffe\\uffff&&[^\\t\\n]]");

    private static final Pattern BLANK = Pattern.compile("(?U)\\s*");
    private static final Pattern ANSWER = Pattern.compile("(?U)\\s*+[=~#}]");

    static List<Passage> split(String file, Report report) {
        // Exports that have been joined into one file have a byte-order mark at each join.
        List<String> lines = file.lines()
                .map(line -> UNSEEN.matcher(line.replace("\ufeff", "")).replaceAll(" "))
                .toList();
        List<Passage> passages = new ArrayList<>();
        int start = 0;
        boolean inBraces = false;
        boolean gap = false;
        for (int at = 0; at < lines.size(); at++) {
            String line = lines.get(at);
            if (BLANK.matcher(line).matches()) {
                gap = true;
                continue;
            }
            boolean category = line.stripLeading().startsWith(CATEGORY);
            // A blank line among a question's answers is a common slip, and can mean only one thing.
            if (category || (gap && !(inBraces && startsWithAnswer(lines.subList(at, lines.size()))))) {
                passages.add(of(lines.subList(start, at), start + 1));
                start = at;
                inBraces = false;
            }
            gap = category;
            String marks =
                    isComment(line) || category ? "" : Excerpt.of(line, at).marks();
            int balance = marks.lastIndexOf('{') - marks.lastIndexOf('}');
            inBraces = balance == 0 ? inBraces : balance > 0;
        }
        passages.add(of(lines.subList(start, lines.size()), start + 1));
        reportUnexported(passages, report);
        return passages.stream().filter(passage -> !passage.source.isEmpty()).toList();
    }

    /** Of a question that GIFT cannot hold, Moodle exports the heading alone. */
    private static void reportUnexported(List<Passage> passages, Report report) {
        for (int at = 0; at < passages.size(); at++) {
            Passage passage = passages.get(at);
            Passage next = passages.get(Math.min(at + 1, passages.size() - 1));
            passage.heading
                    .filter(heading -> passage.source.isEmpty() && !next.belongsUnder(heading))
                    .ifPresent(heading -> report.error(
                            heading.line(),
                            "The question \"%s\" is left out, because only its name is here. Moodle exports no more of a Cloze, calculated or drag-and-drop question."
                                    .formatted(heading.name())));
        }
    }

    private boolean belongsUnder(Heading above) {
        return heading.isEmpty()
                && (source.text().startsWith(CATEGORY) || source.words().startsWith("::" + above.name() + "::"));
    }

    private static boolean startsWithAnswer(List<String> lines) {
        return lines.stream()
                .dropWhile(Passage::isComment)
                .limit(1)
                .anyMatch(line -> ANSWER.matcher(line).lookingAt());
    }

    private static Passage of(List<String> lines, int firstLine) {
        String id = "";
        List<String> tags = new ArrayList<>();
        Optional<Heading> heading = Optional.empty();
        for (int at = 0; at < lines.size(); at++) {
            String line = lines.get(at);
            if (!isComment(line)) {
                continue;
            }
            Matcher exported = HEADING.matcher(line);
            if (exported.matches()) {
                heading = Optional.of(new Heading(exported.group(1).strip(), firstLine + at));
            }
            Matcher label = LABEL.matcher(line);
            while (label.find()) {
                String value = label.group(2).replace("\\]", "]").strip();
                if (label.group(1).equals("id")) {
                    id = value;
                } else {
                    tags.add(value);
                }
            }
        }
        String text = lines.stream()
                .map(line -> isComment(line) ? Excerpt.COMMENT : line)
                .collect(joining("\n"));
        return new Passage(Excerpt.of(text, firstLine).trim(), id, tags, heading);
    }

    static boolean isComment(String line) {
        return line.stripLeading().startsWith("//");
    }
}
