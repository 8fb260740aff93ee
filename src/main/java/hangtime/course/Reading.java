package hangtime.course;

import hangtime.course.files.CourseFiles;
import hangtime.course.files.Problem;
import hangtime.course.files.Slip;
import hangtime.course.markdown.Leftovers;
import hangtime.text.BadInputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** What has been noticed so far while reading one lesson. */
final class Reading {
    private static final int MOST_INCLUDED = 20 * 1024 * 1024;

    private record Typed(String text, int line) {}

    private final CourseFiles files;
    private final String file;
    private final Set<Problem> problems = new LinkedHashSet<>();
    private final List<Lesson.Reference> references = new ArrayList<>();
    private final IdentityHashMap<Block.Heading, Integer> headingLines = new IdentityHashMap<>();
    private final Set<String> includedFiles = new LinkedHashSet<>();
    private final List<Typed> typed = new ArrayList<>();
    private final Map<String, Integer> unusedAddresses = new LinkedHashMap<>();
    private final Map<String, Integer> footnotes = new HashMap<>();
    private final List<TaskSource> taskSources = new ArrayList<>();
    private long included;

    Reading(CourseFiles files, String file) {
        this.files = files;
        this.file = file;
    }

    /** A reading of the same lesson whose findings are thrown away. */
    Reading scratch() {
        return new Reading(files, file);
    }

    String file() {
        return file;
    }

    /** The text of a file that the lesson includes. Each block keeps its own copy, so each counts. */
    String include(String path) {
        includedFiles.add(path);
        if (included <= MOST_INCLUDED) {
            String text = files.text(path);
            included += text.length();
            if (included <= MOST_INCLUDED) {
                return text;
            }
        }
        throw new BadInputException("This lesson includes more than the limit of 20 MB in all.");
    }

    Set<String> includedFiles() {
        return Set.copyOf(includedFiles);
    }

    synchronized List<Problem> problems() {
        // Only an author wants these, so they are not looked for while a page opens.
        typed.forEach(words -> Leftovers.inWords(words.text()).ifPresent(warning -> warn(words.line(), warning)));
        typed.clear();
        for (Lesson.Reference reference : references) {
            Span span = reference.span();
            unusedAddresses.remove(span.target());
            if (span.is(Span.Style.FORMULA) || span.is(Span.Style.DISPLAY_FORMULA)) {
                Leftovers.inFormula(span.text()).ifPresent(warning -> warn(reference.line(), warning));
            }
        }
        unusedAddresses.forEach((address, line) -> warn(
                line, "This line is not shown: it gives an address that no link uses. To show it, start it with \\[."));
        return List.copyOf(problems);
    }

    List<Lesson.Reference> references() {
        return List.copyOf(references);
    }

    void noteTask(TaskSource source) {
        taskSources.add(source);
    }

    List<TaskSource> taskSources() {
        return List.copyOf(taskSources);
    }

    void warn(int line, String message) {
        problems.add(Problem.warning(file, line, message));
    }

    void warn(Slip slip) {
        problems.add(slip.warningIn(file));
    }

    void refer(Span span, int line) {
        references.add(new Lesson.Reference(span, line));
    }

    /** Notes what was read as plain words on a line, as it was typed. */
    void noteWords(String text, int line) {
        typed.add(new Typed(text, line));
    }

    /** Notes a line such as {@code [g]: m/s²}, which Markdown takes for a link's address and does not show. */
    void define(String address, int line) {
        // "[//]: # (words)" is a common way to write a comment.
        if (!address.isEmpty() && !address.startsWith("#") && !Link.isWeb(address)) {
            unusedAddresses.put(address, line);
        }
    }

    /** A footnote's number. They are counted in the order in which they are first met. */
    int footnote(String label) {
        return footnotes.computeIfAbsent(label.toLowerCase(Locale.ROOT), first -> footnotes.size() + 1);
    }

    /** Notes where a heading is, and returns it. */
    Block.Heading locate(Block.Heading heading, int line) {
        headingLines.put(heading, line);
        return heading;
    }

    int lineOf(Block.Heading heading) {
        return headingLines.getOrDefault(heading, 1);
    }

    /** Records an error, and returns the card that stands in for the block. */
    Block broken(int line, BadInputException cause, String source) {
        return broken(Slip.of(line, cause), source);
    }

    Block broken(Slip slip, String source) {
        Problem problem = slip.errorIn(file);
        problems.add(problem);
        return new Block.Broken(problem, source.stripTrailing());
    }
}
