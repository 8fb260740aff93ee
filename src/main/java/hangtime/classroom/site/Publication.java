package hangtime.classroom.site;

import hangtime.classroom.handin.HandIn;
import hangtime.classroom.homework.Homework;
import hangtime.classroom.homework.HomeworkFile;
import hangtime.course.Check;
import hangtime.course.Course;
import hangtime.course.Lesson;
import hangtime.course.TableOfContents;
import hangtime.course.files.Problem;
import hangtime.io.Failures;
import hangtime.io.course.DesktopFiles;
import hangtime.io.course.LessonImages;
import hangtime.io.course.UsedFiles;
import hangtime.study.Progress;
import hangtime.text.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What is to be published, with all that it needs of its course already read. */
public final class Publication {
    /** The page sets formulas with another typesetter than the window's, so only pictures are tried. */
    private static final Check.Media PICTURES = new Check.Media() {
        @Override
        public void checkImage(Course course, Lesson lesson, String reference) {
            LessonImages.load(course, lesson, reference);
        }

        @Override
        public void checkFormula(String tex) {}
    };

    private final Site site;
    private final Map<String, byte[]> pictures = new TreeMap<>();
    private final Map<String, String> later = new TreeMap<>();
    private final List<Problem> problems;
    private final Optional<Path> courseFolder;

    private Publication(Course course, List<Course.Listing> lessons, Optional<Homework> homework) {
        TableOfContents contents = course.contents().keeping(lessons);
        UsedFiles used = UsedFiles.of(course.files(), files -> Course.of(contents, files));
        Map<String, String> places = new TreeMap<>();
        // A name of the teacher's could need escaping, or tell a host that a picture is a page.
        used.images()
                .forEach((path, bytes) -> LessonImages.showable(bytes).ifPresent(image -> {
                    String place = "pictures/%s.%s".formatted(Manifest.fingerprint(bytes), image.format());
                    places.put(path, place);
                    pictures.put(place, bytes);
                }));
        UsedFiles first = UsedFiles.of(
                course.files(),
                files -> Course.of(contents.keeping(contents.lessons().subList(0, 1)), files));
        later.putAll(used.texts());
        later.keySet().removeAll(first.texts().keySet());
        Map<String, Progress.Glance> glances = new TreeMap<>();
        contents.lessons().forEach(lesson -> glances.put(lesson.id(), Progress.Glance.at(course.lesson(lesson))));
        site = new Site(contents, first.texts(), glances, places, HandIn.markedIn(course), homework, false);
        problems = Stream.concat(
                        course.problems().stream(),
                        course.pages().stream()
                                .filter(page -> isIn(contents, page))
                                .flatMap(page -> Check.problems(course, page, PICTURES).stream()))
                .distinct()
                .toList();
        courseFolder = Optional.of(course.files())
                .filter(DesktopFiles::canChange)
                .flatMap(DesktopFiles::placeOf)
                .map(place -> Files.isDirectory(place) ? place : place.getParent());
    }

    /** A block with an error is published as an error card. */
    public static Publication of(Course course, List<Course.Listing> lessons) {
        return new Publication(course.requireLessons(), lessons, Optional.empty());
    }

    /** A course with an error is refused, since its hand-ins could not be marked. */
    public static Publication of(Course course, Homework homework) {
        course.requireNoErrors("Nothing was published");
        List<Course.Listing> lessons = homework.lessonsIn(course);
        if (!homework.isFor(course) || lessons.isEmpty()) {
            throw new BadInputException("Nothing was published, because “%s” sets no lesson of “%s”."
                    .formatted(homework.title(), course.title()));
        }
        return new Publication(course, lessons, Optional.of(homework));
    }

    /** Homework, with the course that its file holds. */
    public static Publication of(HomeworkFile file) {
        return file.withCourse(course -> of(course, file.homework()));
    }

    public List<Course.Listing> lessons() {
        return site.contents().lessons();
    }

    /** What is wrong in the outline, and in the pages that are published. */
    public List<Problem> problems() {
        return problems;
    }

    public List<Problem> errors() {
        return problems.stream()
                .filter(problem -> problem.severity() == Problem.Severity.ERROR)
                .toList();
    }

    /** Writes it, or throws a {@link BadInputException}. Only files that were published before are replaced. */
    public void save(Path place, Packaging packaging) {
        try {
            if (courseFolder.isPresent() && Files.exists(place) && Files.isSameFile(place, courseFolder.get())) {
                throw Manifest.refusal(place, "is the course's own folder");
            }
            Map<String, byte[]> files = SiteContent.of(
                    new Site(
                            site.contents(),
                            site.texts(),
                            site.glances(),
                            site.pictures(),
                            site.marked(),
                            site.homework(),
                            packaging == Packaging.SCORM),
                    later,
                    pictures);
            if (packaging == Packaging.FOLDER) {
                new SiteFolder(place).write(files);
            } else {
                new SiteZip(place).write(files);
            }
        } catch (IOException failure) {
            throw new BadInputException("%s was not published: %s".formatted(place, Failures.describe(failure)));
        }
    }

    private static boolean isIn(TableOfContents contents, Lesson page) {
        return page.file().equals(contents.glossaryFile())
                || page.file().equals(contents.conceptCheckFile())
                || contents.lessons().stream().anyMatch(lesson -> lesson.file().equals(page.file()));
    }
}
