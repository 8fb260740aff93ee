package hangtime.course;

import hangtime.course.files.CourseFiles;
import hangtime.course.files.Problem;
import hangtime.course.files.Yaml;
import hangtime.text.BadInputException;
import hangtime.text.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Reads {@code course.yml}, or makes an outline from the folder where there is none. */
final class CourseReader {
    private static final int MOST_LESSONS = 1000;

    private record Listed(String file, String part) {}

    private final CourseFiles files;
    /** A set, like the misconceptions, since the outline may be read twice. */
    private final Set<Problem> problems = new LinkedHashSet<>();

    private String id;
    private String title;
    private String glossary = "";
    private String conceptCheck = "";
    private final Set<Misconception> misconceptions = new LinkedHashSet<>();

    CourseReader(CourseFiles files) {
        this.files = files;
        this.id = files.name();
        this.title = files.name();
    }

    Course read() {
        problems.addAll(files.refused());
        problems.addAll(files.misnamed());
        List<Listed> listed = files.outlineFile().map(this::readOutline).orElse(List.of());
        if (listed.isEmpty()) {
            listed = files.markdownFiles().stream()
                    .filter(file -> !file.equals(glossary) && !file.equals(conceptCheck))
                    .map(file -> new Listed(file, ""))
                    .toList();
        }
        String where = files.outlineFile().orElse(files.name());
        if (listed.isEmpty()) {
            problems.add(Problem.error(
                    where, 1, "This course has no lessons. Each lesson is a plain text file ending in .md."));
        } else if (listed.size() > MOST_LESSONS) {
            problems.add(Problem.error(where, 1, "This course has more than the limit of 1,000 lessons."));
            listed = List.of();
        }
        Map<String, Course.Listing> listings = new LinkedHashMap<>();
        for (Listed lesson : listed) {
            Course.Listing listing = LessonReader.listing(files, lesson.file(), lesson.part());
            Course.Listing first = listings.putIfAbsent(listing.id(), listing);
            if (first != null) {
                problems.add(Problem.error(
                        lesson.file(),
                        1,
                        "The lesson id \"" + listing.id() + "\" is already used by " + first.file() + "."));
            }
        }
        return new Course(
                id,
                title,
                files,
                List.copyOf(listings.values()),
                new Course.Extras(glossary, conceptCheck, List.copyOf(misconceptions)),
                List.copyOf(problems));
    }

    private List<Listed> readOutline(String file) {
        try {
            String text = files.text(file);
            // The id comes first, so that a mistake elsewhere does not part students from their saved work.
            id = Yaml.salvageId(text).orElse(id);
            return Yaml.read("course outline", text, 1, outline -> lessonsIn(file, outline));
        } catch (BadInputException broken) {
            problems.add(Problem.of(file, 1, broken));
            return List.of();
        }
    }

    private List<Listed> lessonsIn(String file, Yaml outline) {
        List<Listed> listed = new ArrayList<>();
        outline.find("id").ifPresent(value -> id = value.text());
        if (!outline.textOrEmpty("title").isEmpty()) {
            title = outline.textOrEmpty("title");
        }
        glossary = extraFile(file, outline, "glossary");
        conceptCheck = extraFile(file, outline, "concept-check");
        readMisconceptions(file, outline);
        outline.allowing("id", "title", "glossary", "concept-check", "misconceptions", "parts", "lessons");
        addLessons(file, outline, "", listed);
        for (Yaml part : outline.itemsOf("parts")) {
            addLessons(file, part.allowing("title", "lessons"), part.textOrEmpty("title"), listed);
        }
        return listed;
    }

    private String extraFile(String outlineFile, Yaml outline, String key) {
        try {
            return outline.find(key)
                    .map(name -> name.as(text -> markdownFile(key + " file", CourseFiles.resolve(outlineFile, text))))
                    .orElse("");
        } catch (BadInputException missing) {
            problems.add(Problem.of(outlineFile, outline.line(), missing));
            return "";
        }
    }

    private void readMisconceptions(String outlineFile, Yaml outline) {
        try {
            for (Yaml idea : outline.find("misconceptions").map(Yaml::entries).orElse(List.of())) {
                idea.allowing("title", "see");
                misconceptions.add(new Misconception(
                        idea.name(), idea.get("title").text(), Link.parse(idea.textOrEmpty("see")), idea.line()));
            }
        } catch (BadInputException broken) {
            problems.add(Problem.of(outlineFile, outline.line(), broken));
        }
    }

    private void addLessons(String outlineFile, Yaml owner, String part, List<Listed> listed) {
        for (Yaml item : owner.itemsOf("lessons")) {
            try {
                listed.add(new Listed(item.as(name -> lessonFile(CourseFiles.resolve(outlineFile, name))), part));
            } catch (BadInputException missing) {
                problems.add(Problem.of(outlineFile, item.line(), missing));
            }
        }
    }

    private String lessonFile(String name) {
        String file = markdownFile("lesson file", name);
        if (file.equals(glossary) || file.equals(conceptCheck)) {
            throw new BadInputException("\"" + file + "\" is the "
                    + (file.equals(glossary) ? "glossary" : "concept check") + ", so it cannot also be a lesson.");
        }
        return file;
    }

    private String markdownFile(String kind, String name) {
        return Stream.of(name, name + ".md")
                .filter(files::exists)
                .findFirst()
                .orElseThrow(() -> new BadInputException(Names.unknown(kind, name, files.markdownFiles())));
    }
}
