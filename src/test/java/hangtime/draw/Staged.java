package hangtime.draw;

import hangtime.course.Block;
import hangtime.course.Course;
import hangtime.course.Lesson;
import hangtime.course.code.ExerciseSimulator;
import hangtime.course.sim.Shortcut;
import hangtime.course.sim.SimCard;
import hangtime.course.task.Challenge;
import hangtime.course.task.Exercise;
import hangtime.course.task.Goals;
import hangtime.course.task.Guess;
import hangtime.course.task.Hunt;
import hangtime.course.task.Prediction;
import hangtime.course.task.Puzzle;
import hangtime.engine.Assignment;
import hangtime.engine.Experiment;
import hangtime.engine.Motion;
import hangtime.engine.Script;
import hangtime.engine.StepClock;
import hangtime.io.course.DesktopFiles;
import hangtime.sims.Catalog;
import hangtime.sims.jumper.JumperSpec;
import hangtime.sims.jumper.controller.Jumper;
import hangtime.text.Scale;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** A card with the marks that its task puts in it, and the buttons to press, in order. */
record Staged<S extends Motion>(String name, SimCard<S> card, List<Guide> guides, List<Shortcut> presses) {
    private static final int FRAMES_A_SECOND = 30;

    /** The share of the way to its aim that the window's camera covers in such a frame. */
    private static final double GLIDE = 1 - Math.exp(-1.0 / FRAMES_A_SECOND / 0.11);

    /** What is pressed after a button that only changes the settings. */
    private static final Script FREE_PLAY = Script.parse(
            "0:+left 0:+jump 0.3:-jump 0.35:+jump 0.6:-jump 0.65:+jump 0.9:-left 0.9:+right 1.5:-jump 1.6:+jump 2:-jump 2:-right",
            JumperSpec.SPEC.controls());

    /** One frame. Its picture is live, so it has to be drawn before the next. */
    record Frame<S extends Motion>(
            String when, int number, boolean last, Painter<S> painter, Camera camera, Picture<S> picture) {
        void paintStill(Pen pen) {
            painter.paintStill(pen, camera, picture);
        }

        void paintMoving(Pen pen) {
            Overlays.paintMoving(pen, painter, camera, picture);
        }
    }

    /** Every card of the built-in course. */
    static List<Staged<?>> course() {
        Course course = Course.read(DesktopFiles.builtIn());
        List<Staged<?>> all = new ArrayList<>();
        for (Course.Listing listing : course.listings()) {
            Lesson lesson = course.lesson(listing);
            String in = lesson.id() + "/";
            lesson.all(Block.Sim.class)
                    .forEach(sim -> all.add(of(in + sim.card().id(), sim.card(), List.of(), List.of())));
            lesson.tasks(Prediction.class).forEach(task -> all.add(prediction(in + task.id(), task)));
            lesson.tasks(Challenge.class).forEach(task -> all.add(challenge(in + task.id(), task.pose(1))));
            lesson.tasks(Exercise.class).forEach(task -> all.add(exercise(in + task.id(), task)));
            for (Hunt hunt : lesson.tasks(Hunt.class)) {
                all.add(of(in + hunt.id(), hunt.sim(), List.of(), List.of()));
                hunt.fixes()
                        .forEach(fix -> all.add(
                                of(in + hunt.id() + "/" + fix.id(), hunt.comparing(fix), List.of(), List.of())));
            }
        }
        return all;
    }

    /** Every simulator as the playground has it, with every instrument on. */
    static List<Staged<?>> playground() {
        return Catalog.all().stream()
                .<Staged<?>>map(simulator -> of(
                        "playground/" + simulator.spec().name(),
                        SimCard.complete(
                                simulator, simulator.spec().lanes(), Set.copyOf(simulator.instruments()), Scale.PIXELS),
                        List.of(),
                        List.of()))
                .toList();
    }

    private static Staged<?> prediction(String name, Prediction task) {
        List<Guide> guides = task.guess() instanceof Guess.Amount amount && amount.marker() != null
                ? amount.marker().guides(task.sim(), Math.rint(amount.marker().most() / 2), "you: ")
                : List.of();
        return of(name, task.sim(), guides, List.of());
    }

    /** Its buttons as it is set, and then its solution. */
    private static Staged<?> challenge(String name, Puzzle puzzle) {
        if (puzzle.aim() instanceof Goals<?> goals) {
            List<Assignment<?>> solution = goals.assignments(puzzle.solution().get());
            return of(
                    name,
                    puzzle.sim(),
                    goals.guides(),
                    goals.goals().stream()
                            .map(goal -> goal.input())
                            .distinct()
                            .map(input -> press("solved", solution, input))
                            .toList());
        }
        return of(name, puzzle.sim(), List.of(), List.of());
    }

    /** The app's own controller stands in for both programs, on the input of each check. */
    private static Staged<?> exercise(String name, Exercise task) {
        Assignment<?> code =
                ExerciseSimulator.loading((author, settings, start) -> Jumper.of(JumperSpec.tuning(settings)));
        SimCard<?> card = task.sim().bare(task.sim().spec().apply(task.sim().settings(), List.of(code)));
        return of(
                name,
                card,
                List.of(),
                task.checks().stream()
                        .limit(3)
                        .map(check -> press(check.label(), List.of(), check.input()))
                        .toList());
    }

    private static Shortcut press(String label, List<Assignment<?>> assignments, Script input) {
        return new Shortcut(label, assignments, List.of(), input, false);
    }

    private static <S extends Motion> Staged<S> of(
            String name, SimCard<S> card, List<Guide> guides, List<Shortcut> more) {
        return new Staged<>(
                name,
                card,
                guides,
                Stream.of(List.of(card.opening()), card.buttons(), more)
                        .flatMap(List::stream)
                        .distinct()
                        .toList());
    }

    /** Presses each button, and lets it play out on each pen with a camera gliding after it. */
    void film(List<RecordingPen> pens, BiConsumer<Frame<S>, RecordingPen> viewer) {
        Experiment<S> experiment = card.newExperiment();
        Painter<S> painter = card.simulator().painter();
        Picture<S> picture = new Picture<>(experiment, card.scale(), card.instruments(), guides, card.mystery(), false);
        pens.forEach(pen -> viewer.accept(
                new Frame<>("at first", 0, true, painter, painter.aim(picture, pen.area()), picture), pen));
        for (Shortcut press : presses) {
            press.applyTo(experiment);
            if (card.spec().isPlayed() && press.input().edges().isEmpty()) {
                experiment.launch(FREE_PLAY);
            }
            String when = "after “%s”".formatted(press.label());
            // A new run may start far from where the last one ended, so its cameras start afresh.
            Map<RecordingPen, Camera> cameras = new HashMap<>();
            boolean last = false;
            for (int number = 1; !last; number++) {
                experiment.advance(StepClock.NANOS_PER_SECOND / FRAMES_A_SECOND);
                last = !experiment.isMoving() || number >= FRAMES_A_SECOND * card.secondsWorthWatching();
                for (RecordingPen pen : pens) {
                    Camera camera =
                            cameras.merge(pen, painter.aim(picture, pen.area()), (now, aim) -> now.toward(aim, GLIDE));
                    viewer.accept(new Frame<>(when, number, last, painter, camera, picture), pen);
                }
            }
        }
    }
}
