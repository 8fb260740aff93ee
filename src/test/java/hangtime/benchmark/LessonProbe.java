package hangtime.benchmark;

import hangtime.course.Course;
import hangtime.io.course.DesktopFiles;
import hangtime.ui.widgets.Scroller;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Reads the whole course in the real window, and then goes on changing lesson. */
public final class LessonProbe {
    /** The argument that has it read the course three times over instead, and print its peak memory. */
    static final String SCROLLING = "scrolling";

    private static final int EARLY = 50;
    private static final int CHANGES = 500;

    private final Probe probe;
    private final Stopwatch stopwatch;
    private final List<Course.Listing> lessons =
            Course.read(DesktopFiles.builtIn()).listings();
    private final List<Double> toTop = new ArrayList<>();
    private final List<Double> resuming = new ArrayList<>();
    private final Random random = new Random(1);

    private LessonProbe(Probe probe) {
        this.probe = probe;
        stopwatch = probe.stopwatch();
    }

    public static void main(String[] args) {
        Probe.start(probe -> {
            if (List.of(args).contains(SCROLLING)) {
                new LessonProbe(probe).scroll();
            } else {
                new LessonProbe(probe).changeLessons();
            }
        });
    }

    private void scroll() throws IOException, InterruptedException {
        System.out.println(Usage.peakMegabytesDuring(() -> {
            for (int round = 0; round < 3; round++) {
                readTheCourse();
            }
        }));
    }

    private void changeLessons() throws InterruptedException {
        stopwatch.awaitQuiet();
        readTheCourse();
        double earlyHeap = heapAfter(EARLY);
        double lateHeap = heapAfter(CHANGES);
        System.out.println(Report.percentile(toTop, 95));
        System.out.println(Report.percentile(resuming, 95));
        System.out.println(lateHeap);
        System.out.println(earlyHeap);
    }

    /** It ends at the top of the first lesson, so that each heap is measured with the same page open. */
    private double heapAfter(int changes) throws InterruptedException {
        while (changesMade() < changes - 1) {
            open(1 + changesMade() % (lessons.size() - 1));
            // The next visit resumes here, so every kind of block is opened, and left, many times.
            Probe.onFx(() -> page().goTo(
                            random.nextBoolean()
                                    ? 0
                                    : random.nextInt(page().blocks().size())));
        }
        open(0);
        rest();
        return Usage.heapMegabytes();
    }

    private void open(int lesson) {
        double millis = stopwatch.millisUntilWhole(
                () -> probe.click("#outline-" + lessons.get(lesson).id()));
        (Probe.ask(() -> page().place().get()) == 0 ? toTop : resuming).add(millis);
    }

    private int changesMade() {
        return toTop.size() + resuming.size();
    }

    private void readTheCourse() {
        for (int lesson = 1; lesson <= lessons.size(); lesson++) {
            open(lesson % lessons.size());
            Probe.onFx(() -> page().goTo(0));
            boolean[] more = {true};
            while (more[0]) {
                stopwatch.millisUntilWhole(() -> {
                    page().fireEvent(new KeyEvent(
                            KeyEvent.KEY_PRESSED, "", "", KeyCode.PAGE_DOWN, false, false, false, false));
                    more[0] = page().getVvalue() < 1;
                });
            }
        }
    }

    private void rest() throws InterruptedException {
        Probe.onFx(() -> page().goTo(0));
        stopwatch.awaitQuiet();
        Usage.awaitRest();
    }

    private Scroller page() {
        return (Scroller) probe.scene().lookup(".page");
    }
}
