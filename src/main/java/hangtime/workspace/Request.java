package hangtime.workspace;

import hangtime.course.Course;
import hangtime.course.files.CourseFiles;
import hangtime.io.course.DesktopFiles;
import hangtime.text.BadInputException;
import hangtime.text.Names;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * What a start asks for: a course, or else the built-in one, a lesson in it, and whether to present it. The place may
 * instead be one of the {@link Deliveries}, which is taken once the window is open on the built-in course.
 *
 * @param hasConsole whether a mistake can be reported where it was typed. If not, the window explains it
 */
public record Request(Optional<Path> place, Optional<String> lesson, boolean present, boolean hasConsole) {
    public static final Request PLAIN = new Request(Optional.empty(), Optional.empty(), false);

    private static final int PRESENT = 1;
    private static final int NO_CONSOLE = 2;

    /** The course that a new window opens on, and what it goes on to open. */
    record Start(Course course, Optional<Path> next) {}

    public Request(Optional<Path> place, Optional<String> lesson, boolean present) {
        this(place, lesson, present, true);
    }

    public static Request doubleClicked(Path file) {
        return new Request(Optional.of(file), Optional.empty(), false, false);
    }

    Start start() {
        // A typed name is read as a lesson whatever it ends in, but the desktop may send anything.
        if (!hasConsole && place.filter(DesktopFiles::couldBeAt).isEmpty()) {
            return new Start(PLAIN.read(), place);
        }
        try {
            Optional<Delivery> delivery = delivery();
            return new Start(read(delivery), delivery.map(Delivery::file));
        } catch (BadInputException refused) {
            if (hasConsole) {
                throw refused;
            }
            return new Start(PLAIN.read(), place);
        }
    }

    /** Throws a {@link BadInputException} if there is no such course or lesson. */
    Course read() {
        return read(delivery());
    }

    private Course read(Optional<Delivery> delivery) {
        if (delivery.isPresent()) {
            if (lesson.isPresent() || present) {
                throw new BadInputException(
                        "--lesson and --present are for a course. Open homework, feedback or a hand-in without them.");
            }
            delivery.get().check();
            return PLAIN.read();
        }
        CourseFiles files = DesktopFiles.atOrBuiltIn(place);
        try {
            Course course = Course.read(files).requireLessons();
            var unused = lessonIn(course);
            return course;
        } catch (BadInputException refused) {
            files.close();
            throw refused;
        }
    }

    Optional<Delivery> delivery() {
        return place.flatMap(Delivery::at);
    }

    Optional<Course.Listing> lessonIn(Course course) {
        return lesson.map(id -> Names.find("lesson", id, course.listings(), Course.Listing::id));
    }

    /** The path is made absolute, since whoever reads it has another working directory. */
    void writeTo(DataOutput out) throws IOException {
        out.writeUTF(place.map(path -> path.toAbsolutePath().toString()).orElse(""));
        out.writeUTF(lesson.orElse(""));
        out.writeByte((present ? PRESENT : 0) | (hasConsole ? 0 : NO_CONSOLE));
    }

    static Request readFrom(DataInput in) throws IOException {
        Optional<Path> place = text(in).map(Path::of);
        Optional<String> lesson = text(in);
        int flags = in.readByte();
        return new Request(place, lesson, (flags & PRESENT) != 0, (flags & NO_CONSOLE) == 0);
    }

    private static Optional<String> text(DataInput in) throws IOException {
        return Optional.of(in.readUTF()).filter(text -> !text.isEmpty());
    }
}
