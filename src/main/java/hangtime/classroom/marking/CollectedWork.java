package hangtime.classroom.marking;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;

import hangtime.classroom.classlist.ListReading;
import hangtime.classroom.classlist.Sheet;
import hangtime.classroom.homework.Homework;
import hangtime.classroom.homework.SetHomework;
import hangtime.classroom.report.ClassList;
import hangtime.classroom.report.ClassReport;
import hangtime.classroom.report.Marks;
import hangtime.classroom.report.ReportSection;
import hangtime.classroom.report.Student;
import hangtime.course.Course;
import hangtime.io.course.DesktopFiles;
import hangtime.journal.Notebook;
import hangtime.journal.Profile;
import hangtime.text.BadInputException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What a teacher has chosen to report on, and the report and the marking that follow from it. */
public final class CollectedWork {
    /** A class list, as it is understood after the teacher's corrections. */
    public record Register(Path file, ListReading reading) {}

    /** What was on the disk. It is slow to read, so that can be done on another thread. */
    public record Reading(Path folder, Marks marks, Optional<Register> list) {}

    private final Notebook notebook;
    private Optional<SetHomework.Entry> set;
    private Optional<Path> folder;
    private Optional<Register> list = Optional.empty();
    private Optional<Set<String>> lessons = Optional.empty();
    private Optional<Path> openedAlone = Optional.empty();
    private @Nullable Marks marks;

    /** Homework starts from the hand-ins and the class list that were last chosen for it. */
    public CollectedWork(Notebook notebook, Optional<SetHomework.Entry> set) {
        this.notebook = notebook;
        this.set = set;
        folder = set.flatMap(SetHomework.Entry::handIns).map(Path::of);
    }

    /** One student's file, with no homework. */
    public CollectedWork(Notebook notebook, Path handIn) {
        this(notebook, Optional.empty());
        folder = Optional.of(handIn);
        openedAlone = folder;
    }

    /** Marks on one student's file would make a homework of their own, and be missing from the class's. */
    public boolean canMakeHomework() {
        return set.isEmpty() && loneFile().isEmpty();
    }

    /** Nothing, once the teacher has chosen other hand-ins, or if the file held nobody's work in this course. */
    public Optional<LoneHandIn> loneHandIn() {
        return loneFile()
                .flatMap(file -> marks().students().stream()
                        .findFirst()
                        .map(student -> new LoneHandIn(file, student, marks().course(), new SetHomework(notebook))));
    }

    /** Whoever opens one file that is work for their homework most likely wants to mark it. */
    public ReportSection firstSection() {
        return loneHandIn().filter(lone -> !lone.offers().isEmpty()).isPresent()
                ? ReportSection.MARK
                : ReportSection.STUDENTS;
    }

    /** Goes back to where the homework's hand-ins are kept, which may have changed since this report was last open. */
    public void returnToHandIns() {
        catchUp();
        folder = set.flatMap(SetHomework.Entry::handIns).map(Path::of);
    }

    public Optional<Homework> homework() {
        return set.map(SetHomework.Entry::homework);
    }

    public Optional<Path> folder() {
        return folder;
    }

    public Optional<Register> classList() {
        return list;
    }

    /** Chooses the hand-ins. The last folder's marks must not pass for this one's, so they go at once. */
    public Supplier<Reading> read(Course course, Path chosen) {
        catchUp();
        folder = Optional.of(chosen);
        marks = null;
        Optional<Path> remembered =
                set.flatMap(SetHomework.Entry::classList).map(Path::of).filter(any -> list.isEmpty());
        return () -> {
            Marks read = Marks.of(course, chosen);
            return new Reading(chosen, read, remembered.flatMap(file -> ifStillReadable(file, read)));
        };
    }

    /** False if another folder has been chosen since. */
    public boolean take(Reading reading) {
        if (!folder.equals(Optional.of(reading.folder()))) {
            return false;
        }
        marks = reading.marks();
        list = list.or(reading::list);
        remember(entry -> entry.withHandIns(reading.folder()));
        return true;
    }

    public Supplier<Register> readClassList(Path file) {
        Marks read = marks();
        return () -> register(file, read);
    }

    public void use(Register register) {
        list = Optional.of(register);
        remember(entry -> entry.withClassList(register.file()));
    }

    /** Those that can be ticked as set. */
    public List<Course.Listing> lessons() {
        return marks().lessons();
    }

    /** Until the teacher says, all that anyone has begun. */
    public List<Course.Listing> lessonsSet() {
        return lessons.map(ids -> lessons().stream()
                        .filter(lesson -> ids.contains(lesson.id()))
                        .toList())
                .orElseGet(marks()::lessonsStarted);
    }

    public void setLesson(Course.Listing lesson, boolean wasSet) {
        Set<String> ids = lessonsSet().stream().map(Course.Listing::id).collect(toCollection(HashSet::new));
        ids.remove(lesson.id());
        if (wasSet) {
            ids.add(lesson.id());
        }
        lessons = Optional.of(ids);
    }

    /** Makes homework of the lessons that were set, so that they can be marked. */
    public void makeHomework() {
        Optional<Path> course = DesktopFiles.placeOf(marks().course().files());
        set = Optional.of(new SetHomework(notebook).add(report().asHomework(), course));
        remember(entry -> entry.withHandIns(folder.orElseThrow()));
        list.ifPresent(this::use);
    }

    public ClassReport report() {
        ClassList names = list.map(known -> new ClassList(known.reading().names(), new Pairings(notebook).all()))
                .orElse(ClassList.NONE);
        return homework()
                .map(one -> ClassReport.of(marks(), one, names))
                .orElseGet(() -> ClassReport.of(marks(), lessonsSet(), names));
    }

    /** Nothing, unless it is homework. Each call reads the saved marking afresh. */
    public Optional<Marking> marking() {
        return homework().map(one -> new Marking(one, marks(), new Markbook(notebook, one)));
    }

    /** The student whose hand-in bears this id and name, unless there are several, as from a cloned disk. */
    public Optional<Student> studentWhoSigned(Profile signed) {
        List<Student> found = marks().students().stream()
                .filter(student -> student.submission().student().equals(signed))
                .toList();
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }

    private Optional<Path> loneFile() {
        return openedAlone.filter(any -> openedAlone.equals(folder));
    }

    /** The homework may have been changed since this report was last open. */
    private void catchUp() {
        set = set.map(
                entry -> new SetHomework(notebook).find(entry.homework().id()).orElse(entry));
    }

    private Marks marks() {
        return requireNonNull(marks);
    }

    private void remember(UnaryOperator<SetHomework.Entry> change) {
        set = set.map(entry -> new SetHomework(notebook).keep(change.apply(entry)));
    }

    private static Register register(Path file, Marks read) {
        return new Register(file, ListReading.guess(Sheet.read(file), read.signatures()));
    }

    /** A download is often deleted, and the report is still of use without it. */
    private static Optional<Register> ifStillReadable(Path file, Marks read) {
        try {
            return Optional.of(register(file, read));
        } catch (BadInputException gone) {
            return Optional.empty();
        }
    }
}
