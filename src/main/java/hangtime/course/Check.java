package hangtime.course;

import hangtime.course.code.CheckReport;
import hangtime.course.code.Given;
import hangtime.course.files.CourseFiles;
import hangtime.course.files.Problem;
import hangtime.course.task.Exercise;
import hangtime.course.task.TaskName;
import hangtime.diagram.gallery.Gallery;
import hangtime.text.BadInputException;
import hangtime.text.BadLineException;
import hangtime.text.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;

/** Finds every problem in a course, including those that take too long to look for while a page opens. */
public final class Check {
    /** Finding the nearest name for a dead link means trying every name. */
    private static final int MOST_WARNINGS = 1000;

    /** Tries what only the platform can show. Each method throws a {@link BadInputException} if it cannot be shown. */
    public interface Media {
        void checkImage(Course course, Lesson lesson, String reference);

        void checkFormula(String tex);

        /** Tries a diagram, an image or a formula. A link needs no platform. */
        default void check(Course course, Lesson lesson, Span span) {
            if (span.is(Span.Style.IMAGE)) {
                Gallery.nameIn(span.target())
                        .ifPresentOrElse(Gallery::named, () -> checkImage(course, lesson, span.target()));
            } else if (!span.is(Span.Style.LINK)) {
                checkFormula(span.text());
            }
        }
    }

    private Check() {}

    public static List<Problem> problems(Course course, Media media) {
        List<Problem> all = new ArrayList<>(course.problems());
        course.misconceptions().forEach(idea -> verify(course, idea).ifPresent(all::add));
        List<Lesson> pages =
                new ArrayList<>(course.listings().stream().map(course::lesson).toList());
        course.conceptCheck().ifPresent(check -> {
            pages.add(check.page());
            for (Block.TaskBlock block : check.page().all(Block.TaskBlock.class)) {
                if (block.task().optional() || !block.task().header().was().isEmpty()) {
                    all.add(
                            Problem.warning(
                                    check.page().file(),
                                    block.line(),
                                    "\"optional\" and \"was\" do nothing in a concept check. Every question counts, and answers are saved under its id."));
                }
            }
            if (check.questions().isEmpty()) {
                all.add(Problem.warning(check.page().file(), 1, "A concept check needs at least one quiz block."));
            }
        });
        all.addAll(UnlistedLessons.in(course, pages));
        for (Lesson lesson : pages) {
            all.addAll(problems(course, lesson, media));
        }
        course.glossary().ifPresent(glossary -> {
            List<Problem> own = inText(course, glossary.page(), media);
            own.addAll(GlossaryCheck.problems(glossary));
            all.addAll(inOrder(own));
        });
        return all;
    }

    /** The problems of one lesson, in the order of its lines. */
    public static List<Problem> problems(Course course, Lesson lesson, Media media) {
        List<Problem> own = inText(course, lesson, media);
        StrayFrontMatter.in(course, lesson).ifPresent(own::add);
        course.formerNames().problems().stream()
                .filter(problem -> problem.file().equals(lesson.file()))
                .forEach(own::add);
        for (Block.TaskBlock block : lesson.all(Block.TaskBlock.class)) {
            try {
                block.task().check();
                if (block.task() instanceof Exercise exercise) {
                    exercise.startsFrom().ifPresent(source -> verifyStart(course, lesson, exercise, source));
                }
                block.task()
                        .warnings()
                        .forEach(warning -> own.add(Problem.warning(lesson.file(), block.line(), warning)));
            } catch (BadInputException broken) {
                own.add(Problem.of(lesson.file(), 1, broken));
            }
        }
        return inOrder(own);
    }

    /** The problems that break a block or a lesson. A picture or a formula that cannot be shown is never one. */
    static List<Problem> errors(Course course) {
        Media unchecked = new Media() {
            @Override
            public void checkImage(Course any, Lesson lesson, String reference) {}

            @Override
            public void checkFormula(String tex) {}
        };
        return problems(course, unchecked).stream()
                .filter(problem -> problem.severity() == Problem.Severity.ERROR)
                .toList();
    }

    private static List<Problem> inText(Course course, Lesson lesson, Media media) {
        List<Problem> problems = new ArrayList<>(lesson.problems());
        int most = problems.size() + MOST_WARNINGS;
        for (Lesson.Reference reference :
                lesson.references().stream().distinct().toList()) {
            if (problems.size() == most) {
                problems.add(Problem.warning(
                        lesson.file(),
                        reference.line(),
                        "After 1,000 broken links, images and formulas, the rest are not checked."));
                break;
            }
            try {
                verify(course, lesson, reference.span(), media);
            } catch (BadInputException broken) {
                problems.add(Problem.warning(lesson.file(), reference.line(), broken.reason()));
            }
        }
        return problems;
    }

    private static List<Problem> inOrder(List<Problem> problems) {
        return problems.stream()
                .distinct()
                .sorted(Comparator.comparingInt(Problem::line))
                .toList();
    }

    /** Runs each exercise's starter and solution. Nothing else in this class runs any of a course's code. */
    public static List<Problem> codeProblems(Course course, BiFunction<Exercise, String, CheckReport> judge) {
        List<Problem> problems = new ArrayList<>();
        for (Course.Listing listing : course.listings()) {
            for (Exercise exercise : course.lesson(listing).tasks(Exercise.class)) {
                try {
                    exercise.prove(code -> judge.apply(exercise, code));
                } catch (BadInputException broken) {
                    problems.add(Problem.of(listing.file(), 1, broken));
                }
            }
        }
        return problems;
    }

    private static void verifyStart(Course course, Lesson lesson, Exercise exercise, TaskName name) {
        try {
            List<Course.Listing> others = course.listings().stream()
                    .filter(listing -> !listing.id().equals(lesson.id()))
                    .toList();
            Lesson other = course.lesson(Names.find("other lesson", name.lesson(), others, Course.Listing::id));
            Exercise source = Names.find("exercise", name.block(), other.tasks(Exercise.class), Exercise::id);
            for (Given needed : source.given()) {
                if (exercise.given().stream()
                        .noneMatch(given -> given.javaName().equals(needed.javaName()))) {
                    throw new BadInputException("Code from %s may use %s, so add %s to \"given\"."
                            .formatted(
                                    name, needed.javaName(), needed.quantity().name()));
                }
            }
        } catch (BadInputException broken) {
            throw new BadLineException(exercise.line(), "\"starts-from\" cannot be followed. " + broken.reason());
        }
    }

    private static Optional<Problem> verify(Course course, Misconception idea) {
        Link link = idea.answeredBy();
        return link.path().isEmpty() || idea.simulator(course).isPresent()
                ? Optional.empty()
                : Optional.of(
                        Problem.warning(
                                course.files().outlineFile().orElse(""),
                                idea.line(),
                                "\"" + link.path() + "#" + link.anchor()
                                        + "\" is not a simulator. Give a lesson's file, then # and the id of a block that has one."));
    }

    private static void verify(Course course, Lesson lesson, Span span, Media media) {
        if (span.is(Span.Style.IMAGE) || !span.is(Span.Style.LINK)) {
            media.check(course, lesson, span);
        } else if (span.target().startsWith("hangtime:")) {
            Names.find("screen", span.target(), List.of(Link.MY_GAME), name -> name);
        } else if (!Link.isWeb(span.target())) {
            verifyLink(course, lesson, Link.parse(span.target()));
        }
    }

    private static void verifyLink(Course course, Lesson lesson, Link link) {
        if (course.leadsToGlossary(lesson, link)) {
            GlossaryCheck.verifyLink(course.glossary().orElseThrow(), link);
            return;
        }
        Optional<Course.Listing> target = course.follow(lesson, link);
        if (target.isEmpty() && !course.files().exists(CourseFiles.resolve(lesson.file(), link.path()))) {
            List<String> files =
                    course.listings().stream().map(Course.Listing::file).toList();
            throw new BadInputException("This link leads nowhere. " + Names.unknown("lesson", link.path(), files));
        }
        if (target.isPresent() && !link.anchor().isEmpty()) {
            Set<String> anchors = course.lesson(target.get()).anchors();
            if (!anchors.contains(link.anchor())) {
                throw new BadInputException(Names.unknown("heading", link.anchor(), anchors));
            }
        }
    }
}
