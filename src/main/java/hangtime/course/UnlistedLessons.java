package hangtime.course;

import hangtime.course.files.LooseNames;
import hangtime.course.files.Problem;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds the lessons in a course's folder that its outline leaves out. */
final class UnlistedLessons {
    /** Files about the course, and drafts that their author has set aside with a leading underscore. */
    private static final Pattern NO_LESSON = Pattern.compile(
            "(?i)_.*|(?:readme|licen[cs]e|copying|notices?|changelog|changes|contributing|code.of.conduct|authors"
                    + "|credits|todo|glossary|security)(?:[._-][a-z]{2,3})?\\.\\w+");

    private UnlistedLessons() {}

    /** Warns of each file that none of the course's pages is, or includes. */
    static List<Problem> in(Course course, List<Lesson> pages) {
        String outline = course.files().outlineFile().orElse("");
        // A mistake in the outline may be why a lesson is not listed, and is reported already.
        if (outline.isEmpty()
                || course.problems().stream()
                        .anyMatch(problem ->
                                problem.file().equals(outline) && problem.severity() == Problem.Severity.ERROR)) {
            return List.of();
        }
        Set<String> used = new HashSet<>();
        course.glossary()
                .ifPresent(glossary -> used.add(LooseNames.key(glossary.page().file())));
        for (Lesson page : pages) {
            used.add(LooseNames.key(page.file()));
            page.includedFiles().forEach(file -> used.add(LooseNames.key(file)));
        }
        return course.files().markdownFiles().stream()
                .filter(file -> !used.contains(LooseNames.key(file))
                        && !NO_LESSON.matcher(file).matches())
                .map(file -> Problem.warning(
                        file,
                        1,
                        "Students will not see this lesson, because %s does not list it. Add \"%s\" under \"lessons\" there, or start the file's name with _ to keep it as a draft."
                                .formatted(outline, file)))
                .toList();
    }
}
