package hangtime.ui.shell;

import hangtime.classroom.homework.Homework;
import hangtime.classroom.homework.HomeworkFile;
import hangtime.classroom.homework.HomeworkForm;
import hangtime.classroom.homework.SetHomework;
import hangtime.classroom.homework.StudentHomework;
import hangtime.classroom.marking.CollectedWork;
import hangtime.classroom.site.PublishForm;
import hangtime.course.Course;
import hangtime.io.course.DesktopFiles;
import hangtime.io.course.Template;
import hangtime.journal.Profile;
import hangtime.text.BadInputException;
import hangtime.ui.authoring.GiftDialog;
import hangtime.ui.classroom.ReportScreen;
import hangtime.ui.paper.PrintDialog;
import hangtime.ui.publish.PublishDialog;
import hangtime.ui.shell.Screen.Kind;
import hangtime.ui.teaching.SetHomeworkScreen;
import hangtime.ui.teaching.TeachingScreen;
import hangtime.ui.widgets.Dialogs;
import hangtime.ui.widgets.FileDialogs;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.ScreenContext;
import hangtime.workspace.Teacher;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;

/** Opens a teacher's screens, and keeps what they have chosen for as long as the shell lasts. */
final class Teaching implements TeachingScreen.Actions {
    private static final ButtonType REMOVE = new ButtonType("Remove", ButtonBar.ButtonData.OK_DONE);

    private final Pages pages;
    private final App app;
    private final List<ReportScreen.Choices> reports = new ArrayList<>();

    Teaching(Pages pages, App app) {
        this.pages = pages;
        this.app = app;
    }

    void home() {
        Teacher.noteIn(pages.context().notebook());
        pages.topBar().offerTeaching();
        open(
                Kind.TEACHING,
                "Teaching",
                (context, lifetime) -> new Screen(TeachingScreen.of(
                        context.course(), pages.lesson(), setHomework().all(), this)));
    }

    @Override
    public void set(Optional<Homework> earlier) {
        HomeworkForm form = new HomeworkForm(course(), earlier);
        open(
                Kind.SET_HOMEWORK,
                "Set homework",
                (context, lifetime) ->
                        new Screen(new SetHomeworkScreen(context.course(), form, lifetime, (homework, file) -> {
                            setHomework().add(homework, DesktopFiles.placeOf(course().files()));
                            home();
                            app.say(
                                    "Saved as %s. Send it to your class: they drop it on Hangtime’s window. For Chromebooks and phones, publish it as a web site."
                                            .formatted(file));
                        })));
    }

    @Override
    public void mark(SetHomework.Entry entry) {
        if (!entry.homework().isFor(course())) {
            app.workspace()
                    .courses()
                    .open(entry.course().map(Path::of), () -> app.teaching().markInItsCourse(entry));
            return;
        }
        app.clearNews();
        report(Optional.of(entry));
    }

    private void markInItsCourse(SetHomework.Entry entry) {
        if (entry.homework().isFor(course())) {
            mark(entry);
        } else {
            app.complain(
                    "This is not the course that the homework was set in. In Teaching, choose “Mark homework that was set elsewhere”.");
        }
    }

    @Override
    public void remove(Homework homework) {
        String kept =
                "Its marking is kept, and comes back if you give its file to “Mark homework that was set elsewhere”.";
        if (Dialogs.ask(
                        app.stage(),
                        "Remove “%s” from the list?".formatted(homework.title()),
                        kept,
                        REMOVE,
                        ButtonType.CANCEL)
                .equals(REMOVE)) {
            setHomework().remove(homework);
            home();
        }
    }

    @Override
    public void openHomeworkFile() {
        FileDialogs.file(
                        app.stage(),
                        "Choose the homework file that was sent to the class",
                        "*" + HomeworkFile.EXTENSION)
                .ifPresent(path -> {
                    try {
                        HomeworkFile file = HomeworkFile.FORMAT.read(path);
                        Optional<Path> place = file.homework().isFor(course())
                                ? DesktopFiles.placeOf(course().files())
                                : file.unpackInto(app.workspace().store().folder());
                        mark(setHomework().add(file.homework(), place));
                    } catch (BadInputException refused) {
                        app.complain(refused.reason());
                    }
                });
    }

    @Override
    public void report() {
        report(Optional.empty());
    }

    void showHandIn(Path file, Profile student, Optional<SetHomework.Entry> set) {
        if (set.isPresent()) {
            choicesFor(set).turnTo(student);
            report(set);
        } else {
            report(
                    student.name(),
                    new ReportScreen.Choices(new CollectedWork(pages.context().notebook(), file)));
        }
    }

    private void report(Optional<SetHomework.Entry> set) {
        report(ReportScreen.titleFor(set.map(SetHomework.Entry::homework)), choicesFor(set));
    }

    private void report(String title, ReportScreen.Choices choices) {
        open(
                Kind.REPORT,
                title,
                (context, lifetime) -> new Screen(new ReportScreen(context, choices, this::showHandIn, lifetime)));
    }

    private ReportScreen.Choices choicesFor(Optional<SetHomework.Entry> set) {
        Optional<Homework> homework = set.map(SetHomework.Entry::homework);
        if (reports.stream().noneMatch(one -> one.homework().equals(homework))) {
            reports.add(
                    new ReportScreen.Choices(new CollectedWork(pages.context().notebook(), set)));
        }
        return reports.stream()
                .filter(one -> one.homework().equals(homework))
                .findFirst()
                .orElseThrow();
    }

    @Override
    public void present() {
        pages.present();
    }

    @Override
    public void print() {
        PrintDialog.show(
                pages.context(),
                pages.lesson(),
                lesson -> new StudentHomework(pages.context().notebook()).withholds(course(), lesson),
                app.stage());
    }

    @Override
    public void publish(Optional<Homework> homework) {
        PublishForm form = new PublishForm(
                course(),
                setHomework().all().stream().map(SetHomework.Entry::homework).toList(),
                app.workspace().deliveries().withheld());
        homework.ifPresent(form::choose);
        PublishDialog.show(form, pages.context().browser(), app.stage());
    }

    @Override
    public void edit() {
        Editing.open(pages, app);
    }

    @Override
    public void startCourse(Template template) {
        FileDialogs.folder(app.stage(), "Choose where the course goes")
                .ifPresent(folder -> titleFor(template)
                        .ifPresent(title -> app.workspace()
                                .courses()
                                .start(
                                        template,
                                        folder,
                                        title,
                                        () -> app.teaching().edit())));
    }

    /** Nothing, if the teacher thinks better of it. */
    private Optional<String> titleFor(Template template) {
        if (template != Template.BLANK) {
            return Optional.of("");
        }
        List<String> typed = new ArrayList<>();
        Dialogs.askForText(app.stage(), "What is the course called?", "My course", typed::add);
        return typed.stream().findFirst();
    }

    @Override
    public void importGift() {
        GiftDialog.choose(app.stage(), app.workspace().courses()::open);
    }

    @Override
    public void check() {
        app.live().showProblems(course());
    }

    private Course course() {
        return pages.context().course();
    }

    private SetHomework setHomework() {
        return new SetHomework(pages.context().notebook());
    }

    private void open(Kind kind, String title, BiFunction<ScreenContext, Lifetime, Screen> make) {
        pages.open(new Screen.Recipe(kind, title, make));
    }
}
