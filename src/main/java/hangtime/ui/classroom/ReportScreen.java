package hangtime.ui.classroom;

import static java.util.Objects.requireNonNull;

import hangtime.classroom.homework.Homework;
import hangtime.classroom.homework.SetHomework;
import hangtime.classroom.marking.CollectedWork;
import hangtime.classroom.marking.Marking;
import hangtime.classroom.marking.MarkingPlace;
import hangtime.classroom.marking.ReportFiles;
import hangtime.classroom.report.ClassReport;
import hangtime.classroom.report.Gradebook;
import hangtime.classroom.report.ReportSection;
import hangtime.classroom.report.Student;
import hangtime.course.Course;
import hangtime.journal.Profile;
import hangtime.text.Names;
import hangtime.ui.widgets.Background;
import hangtime.ui.widgets.FileDialogs;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.OutcomeLine;
import hangtime.ui.widgets.SaveAs;
import hangtime.ui.widgets.ScreenContext;
import hangtime.ui.widgets.Scroller;
import hangtime.ui.widgets.Sections;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.CustomMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The class report: where its hand-ins come from, which lessons were set, and one section of it at a time. */
public final class ReportScreen extends BorderPane {
    /** What the teacher has chosen. It outlives the screen, so that following a link to a lesson loses nothing. */
    public static final class Choices {
        private final CollectedWork work;
        private final MarkingPlace marked = new MarkingPlace();
        private Optional<ReportSection> section = Optional.empty();
        private double place;
        private Optional<Profile> wanted = Optional.empty();

        public Choices(CollectedWork work) {
            this.work = work;
        }

        /** The next reading opens at this student's marking. */
        public void turnTo(Profile student) {
            work.returnToHandIns();
            wanted = Optional.of(student);
            section = Optional.empty();
        }

        public Optional<Homework> homework() {
            return work.homework();
        }
    }

    /** Shows a student's file, within a homework's marking if one is given. */
    public interface HandInOpener {
        void show(Path file, Profile student, Optional<SetHomework.Entry> homework);
    }

    private final ScreenContext context;
    private final HandInOpener opener;
    private final Choices choices;
    private final CollectedWork work;
    private final Lifetime sectionLifetime = new Lifetime();
    private final Label status = Widgets.message("aside");
    private final Label problem = Widgets.message("problem");
    private final Label listSummary = Widgets.growing(Widgets.label("", "aside"));
    private final HBox listLine =
            Widgets.line(listSummary, Widgets.unsqueezed(Widgets.button("Review the list", this::editClassList)));
    private final Scroller welcome = new Scroller();
    private final ToggleGroup sections = new ToggleGroup();
    private final MenuButton lessons = new MenuButton("Lessons set");
    private final List<Node> needingReport = new ArrayList<>();
    private @Nullable ClassReport report;
    private boolean exportChosen;
    private Optional<Marking> marking = Optional.empty();

    public ReportScreen(ScreenContext context, Choices choices, HandInOpener opener, Lifetime lifetime) {
        this.context = context;
        this.opener = opener;
        this.choices = choices;
        work = choices.work;
        lifetime.add(sectionLifetime::end);
        MenuButton open = new MenuButton(
                "Hand-ins",
                new FontIcon(Feather.FOLDER),
                Widgets.item("Choose a folder…", this::chooseFolder),
                Widgets.item("Choose a zip…", this::chooseZip),
                Widgets.item("Read them again", () -> work.folder().ifPresent(this::open)));
        Button list = Widgets.button("Class list…", Feather.USERS, this::chooseClassList);
        list.setTooltip(
                new Tooltip("To see who is missing, choose a file with one name to a line, or a gradebook’s CSV."));
        Button html = Widgets.button("Save as a web page…", Feather.FILE_TEXT, this::savePage);
        Button csv = Widgets.button("Save as CSV…", Feather.GRID, this::saveCsv);
        Node tabs = tabs();
        Collections.addAll(needingReport, open, lessons, list, html, csv, listLine, tabs);
        setTop(Styles.classed(
                new VBox(Widgets.row(open, lessons, list, html, csv), status, listLine, problem, tabs), "report-head"));
        welcome.blocks()
                .add(Sections.titled(
                        titleFor(work.homework()),
                        Widgets.label(
                                "Put your students’ hand-ins in one folder, or use the zip that your learning platform gives you. Copies, older files and strays do no harm."),
                        Widgets.label(
                                "The work is marked against the course that is open now, “%s”. Students’ code is shown and never run."
                                        .formatted(context.course().title())),
                        Widgets.row(
                                Widgets.button("Choose a folder…", Feather.FOLDER, this::chooseFolder, "main"),
                                Widgets.button("Choose a zip…", Feather.ARCHIVE, this::chooseZip))));
        showWelcome("", "");
        work.folder().ifPresent(this::open);
    }

    public static String titleFor(Optional<Homework> homework) {
        return homework.map(one -> "Marking “%s”".formatted(one.title())).orElse("Class report");
    }

    public void open(Path folder) {
        showWelcome("Reading %s…".formatted(folder), "");
        Background.run(
                work.read(context.course(), folder),
                reading -> {
                    // A screen that has been left must not take the hand-ins from the one that replaced it.
                    if (getScene() != null && work.take(reading)) {
                        listLessons();
                        refresh();
                        choices.wanted.flatMap(work::studentWhoSigned).ifPresent(this::mark);
                        choices.wanted = Optional.empty();
                    }
                },
                reason -> showWelcome("", reason));
    }

    public void useClassList(Path file) {
        Background.run(
                work.readClassList(file),
                register -> {
                    work.use(register);
                    problem.setText("");
                    if (report != null) {
                        refresh();
                        if (register.reading().names().isEmpty()) {
                            editClassList();
                        }
                    }
                },
                problem::setText);
    }

    private void showWelcome(String news, String trouble) {
        report = null;
        sectionLifetime.end();
        needingReport.forEach(node -> Styles.show(node, false));
        setCenter(welcome);
        status.setText(news);
        problem.setText(trouble);
    }

    private void editClassList() {
        CollectedWork.Register list = work.classList().orElseThrow();
        sections.selectToggle(null);
        sectionLifetime.end();
        setCenter(new ClassListEditor(list.reading(), corrected -> {
            work.use(new CollectedWork.Register(list.file(), corrected));
            makeReport();
        }));
    }

    private void chooseClassList() {
        FileDialogs.file(
                        window(),
                        "Choose a class list: one name to a line, or a gradebook’s CSV",
                        "*.csv",
                        "*.tsv",
                        "*.txt")
                .ifPresent(this::useClassList);
    }

    private void chooseFolder() {
        FileDialogs.folder(window(), "Choose the folder of hand-ins").ifPresent(this::open);
    }

    private void chooseZip() {
        FileDialogs.file(window(), "Choose a zip of hand-ins").ifPresent(this::open);
    }

    private void listLessons() {
        List<Course.Listing> set = work.lessonsSet();
        lessons.getItems().clear();
        for (Course.Listing lesson : work.lessons()) {
            CheckBox tick = new CheckBox(lesson.title());
            tick.setMnemonicParsing(false);
            tick.setSelected(set.contains(lesson));
            tick.selectedProperty().subscribe((before, ticked) -> {
                work.setLesson(lesson, ticked);
                refresh();
            });
            lessons.getItems().add(new CustomMenuItem(tick, false));
        }
    }

    private Node tabs() {
        FlowPane tabs = Styles.classed(Widgets.row(), "report-tabs");
        for (ReportSection kind : ReportSection.values()) {
            ToggleButton tab = new ToggleButton(kind.title());
            tab.setId("report-" + Names.of(kind));
            tab.setUserData(kind);
            tab.setToggleGroup(sections);
            tab.setOnAction(event -> {
                choices.place = 0;
                show(kind);
            });
            tabs.getChildren().add(tab);
        }
        return tabs;
    }

    private void refresh() {
        marking = work.marking();
        needingReport.forEach(node -> Styles.show(node, true));
        Styles.show(lessons, marking.isEmpty());
        makeReport();
        List<ReportSection> offered = ReportSection.in(requireNonNull(report));
        sections.getToggles().forEach(tab -> Styles.show((Node) tab, offered.contains(tab.getUserData())));
        show(choices.section.filter(offered::contains).orElseGet(work::firstSection));
    }

    private void makeReport() {
        report = work.report();
        status.setText("%s, from %s".formatted(report.summary(), work.folder().orElseThrow()));
        listSummary.setText(
                work.classList().map(list -> list.reading().describe()).orElse(""));
        Styles.show(listLine, work.classList().isPresent());
    }

    private void show(ReportSection kind) {
        choices.section = Optional.of(kind);
        sectionLifetime.end();
        sections.getToggles().forEach(tab -> tab.setSelected(kind.equals(tab.getUserData())));
        ClassReport shown = requireNonNull(report);
        setCenter(
                switch (kind) {
                    case STUDENTS -> StudentTable.of(shown, marking, this::mark, context.look(), sectionLifetime);
                    case MARK -> withMarking(made -> new MarkPage(made, choices.marked, context, sectionLifetime));
                    case GIVE_BACK -> withMarking(this::giveBack);
                    default -> new ReportSections(shown, context, sectionLifetime).of(kind);
                });
        if (getCenter() instanceof Scroller page) {
            page.goTo(choices.place);
            sectionLifetime.watch(page.place(), place -> choices.place = place.doubleValue());
        }
    }

    private Node giveBack(Marking made) {
        Consumer<Path> useExport = file -> {
            exportChosen = true;
            useClassList(file);
        };
        GiveBackPage page = new GiveBackPage(made, work.classList(), useExport, this::refresh, sectionLifetime);
        if (exportChosen) {
            exportChosen = false;
            page.revealGradebook();
        }
        return page.root();
    }

    private void mark(Student student) {
        choices.marked.show(marking.orElseThrow(), student);
        show(ReportSection.MARK);
    }

    private Node withMarking(Function<Marking, Node> page) {
        if (marking.filter(Marking::hasWork).isPresent()) {
            return page.apply(marking.get());
        }
        Scroller instead = new Scroller();
        instead.blocks()
                .add(
                        work.canMakeHomework()
                                ? offerToMakeHomework()
                                : work.loneHandIn()
                                        .map(lone -> new HomeworkOffers(lone, opener).page())
                                        .orElseGet(
                                                () -> Sections.slot(Widgets.label("There is nothing here to mark."))));
        return instead;
    }

    private Node offerToMakeHomework() {
        OutcomeLine outcome = new OutcomeLine();
        Runnable makeHomework = () -> outcome.of(() -> {
            work.makeHomework();
            refresh();
            return "";
        });
        return Sections.slot(
                Widgets.label(
                        "Marks and comments are kept with a homework. Make one of the lessons that are ticked under Lessons set. It need not be sent to anyone."),
                Widgets.row(Widgets.button("Mark these lessons", makeHomework, "main")),
                outcome);
    }

    private void savePage() {
        Background.run(files()::page, bytes -> save("class report.html", bytes), problem::setText);
    }

    private void saveCsv() {
        save("gradebook.csv", files().csv(Gradebook.localSeparator()));
    }

    private ReportFiles files() {
        return new ReportFiles(requireNonNull(report), marking, ZoneId.systemDefault());
    }

    private void save(String name, byte[] bytes) {
        if (getScene() != null) {
            SaveAs.ask(window(), name, () -> bytes)
                    .ifPresent(saved -> (saved.saved() ? status : problem).setText(saved.message()));
        }
    }

    private Window window() {
        return getScene().getWindow();
    }
}
