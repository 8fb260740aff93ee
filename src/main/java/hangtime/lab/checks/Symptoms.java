package hangtime.lab.checks;

import hangtime.course.code.Given;
import hangtime.course.code.Scenario;
import hangtime.lab.Program;
import hangtime.lab.api.Body;
import hangtime.lab.child.Frame;
import hangtime.sims.jumper.JumperSpec;
import hangtime.text.Numbers;
import hangtime.text.Scale;
import hangtime.text.Unit;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Recognises the classic faults in a track, and otherwise says how it differs from the solution's.
 *
 * @param pairs the check at each of its rates
 * @param failed the first of them that does not agree
 */
record Symptoms(Scenario scenario, List<TrackPair> pairs, TrackPair failed, List<Given> given) {
    /** The author wrote the check's advice without seeing this code, so it is added only when no fault is recognised. */
    String explain() {
        return recognised()
                .orElseGet(() -> (stillness()
                                        .or(this::steadyFall)
                                        .or(this::extraJumps)
                                        .orElseGet(() -> atWhatRate() + difference(failed))
                                + " " + scenario.advice())
                        .strip());
    }

    Optional<String> recognised() {
        return Stream.<Supplier<Optional<String>>>of(
                        this::repeatedCut,
                        this::unusedVelocity,
                        this::wholePixels,
                        this::sinking,
                        this::storedSpeed,
                        this::flicker,
                        this::cap,
                        this::stickyCeiling,
                        this::frameRate,
                        this::firstMoments)
                .flatMap(symptom -> symptom.get().stream())
                .findFirst();
    }

    /** The plainest way in which two tracks differ. */
    static String difference(TrackPair pair) {
        Track own = pair.own();
        Track right = pair.right();
        if (own.jumps() != right.jumps()) {
            return "Yours " + jumping(own.jumps()) + ", and the right answer " + jumping(right.jumps()) + ".";
        } else if (Math.abs(own.rise() - right.rise()) > pair.slackInHeight()) {
            return "Yours rises " + px(own.rise()) + ", and the right answer " + px(right.rise()) + ".";
        } else if (pair.breaksTheCap()) {
            return "Yours falls at up to " + speed(own.topFallSpeed()) + ", and the right answer at "
                    + speed(right.topFallSpeed()) + ".";
        }
        int stray = pair.firstStray().orElse(right.steps());
        // The gap is easiest to see where it is widest.
        int step = IntStream.rangeClosed(stray, right.steps())
                .boxed()
                .max(Comparator.comparingDouble(any -> gap(pair, any)))
                .orElseThrow();
        String when = "At " + Numbers.rounded((double) step / pair.rate(), 2) + " s ";
        if (gap(pair, step) <= pair.slackInHeight()
                && own.at(stray).onGround() != right.at(stray).onGround()) {
            return "At " + Numbers.rounded((double) stray / pair.rate(), 2) + " s your `body.grounded` is "
                    + own.at(stray).onGround() + ", and it should be "
                    + right.at(stray).onGround() + ".";
        }
        return Math.abs(own.at(step).x() - right.at(step).x())
                        > Math.abs(own.at(step).height() - right.at(step).height())
                ? when + "yours is at x = " + px(own.at(step).x()) + ", and the right answer at "
                        + px(right.at(step).x()) + "."
                : when + "yours is at a height of " + px(own.at(step).height()) + ", and the right answer at "
                        + px(right.at(step).height()) + ".";
    }

    private Optional<String> repeatedCut() {
        TrackPair finest = finest();
        boolean cutAgain =
                given.stream().anyMatch(constant -> constant.quantity().equals(JumperSpec.JUMP_CUT))
                        && finest.own().cuts() > finest.right().cuts() + 1;
        return when(
                cutAgain,
                () -> slowAgainstFast(Track::rise, "hop", "high").orElse("Your rise is cut again and again")
                        + ": is the cut happening on every frame?");
    }

    private Optional<String> wholePixels() {
        Predicate<ToDoubleFunction<Frame>> rounded = position -> failed.own().keepsToWholePixels(position)
                && !failed.right().keepsToWholePixels(position)
                && pairs.stream().anyMatch(pair -> pair.own().stepsAwayFromStart(position) > 3);
        return when(
                rounded.test(Frame::x)
                        || (rounded.test(Frame::height) && steadyFall().isEmpty()),
                () -> "Your position is always a whole number, so part of every move is lost. Keep its fractions. "
                        + difference(failed));
    }

    private Optional<String> stillness() {
        return when(
                !failed.own().moves() && failed.right().moves(),
                () -> atWhatRate() + "Your jumper does not move at all.");
    }

    private Optional<String> unusedVelocity() {
        return when(
                stillness().isPresent()
                        && failed.own().frames().stream()
                                .anyMatch(frame ->
                                        frame.vx() != 0 || frame.vy() < 0 || (frame.vy() > 0 && !frame.onGround())),
                () -> "Your jumper has a velocity, but does not move at all. Nothing changes its position unless your"
                        + " code does, by itself or with `body.move`.");
    }

    private Optional<String> steadyFall() {
        return when(
                pairs.stream()
                                .allMatch(pair -> pair.own().fallSpeed(3) > 0
                                        && Math.abs(pair.own().firstPull()) < 1)
                        && finest().right().firstPull() > 10,
                () -> "Your jumper comes down at a steady speed, and the right answer speeds up.");
    }

    private Optional<String> sinking() {
        return when(
                failed.sinks(),
                () -> "Your jumper gets " + px(-failed.own().lowest())
                        + " into the floor. Contact has to put its feet back on top.");
    }

    private Optional<String> extraJumps() {
        long jumps = failed.own().jumps();
        return when(
                jumps > scenario.presses()
                        && failed.right().jumps() <= scenario.presses()
                        && given.stream().anyMatch(Symptoms::isAJump),
                () -> scenario.presses() == 0
                        ? "Your jumper jumps although nothing was pressed."
                        : "Your jumper jumps " + times(jumps) + " for "
                                + (scenario.presses() == 1 ? "one press" : scenario.presses() + " presses")
                                + ".");
    }

    private Optional<String> storedSpeed() {
        return when(
                failed.storesSpeed()
                        && failed.own().last().vy() > 0
                        && !failed.restsElsewhere()
                        && failed.own().fallSpeed(failed.own().steps()) == 0,
                () -> "Your jumper stands still, but its `vy` is "
                        + speed(failed.own().last().vy())
                        + ", so it would drop off a ledge like a stone. Contact has to stop the fall as well.");
    }

    private Optional<String> flicker() {
        return when(
                failed.own().flagChanges() > failed.right().flagChanges() + 6,
                () -> "Your `body.grounded` flickers: it changes "
                        + times(failed.own().flagChanges())
                        + ". Is contact found in every step that the jumper stands on the floor?");
    }

    private Optional<String> cap() {
        if (!failed.breaksTheCap()
                || given.stream().noneMatch(constant -> constant.quantity().equals(JumperSpec.MAX_FALL))) {
            return Optional.empty();
        }
        double cap = failed.right().cap().orElseThrow();
        // One step of any likely gravity is little at a fine rate, and a cap that is missing or wrong is not.
        boolean byOneStep =
                failed.own().cap().isPresent() && (finest().own().topFallSpeed() - cap) * finest().rate() < 10_000;
        return Optional.of(
                "Your jumper falls at " + speed(failed.own().topFallSpeed()) + ", and the cap is " + speed(cap) + ". "
                        + (byOneStep
                                ? "That is over by one step of gravity: is the cap applied before gravity is added? It has to come after."
                                : "Is the speed ever limited to that?"));
    }

    private Optional<String> stickyCeiling() {
        double stuck = failed.own().timeHanging();
        return when(
                stuck > failed.right().timeHanging() + 0.1
                        && failed.own().jumps() > 0
                        && touchesACeiling()
                        && failed.own().last().onGround(),
                () -> "Your jumper sticks to the ceiling for " + Numbers.rounded(stuck, 2)
                        + " s. A ceiling has to stop the rise, as well as the move.");
    }

    private boolean touchesACeiling() {
        double head = Body.FLOOR - failed.own().at(0).height() - failed.own().rise() - Body.HEIGHT;
        return Program.blocks(failed.settings()).stream()
                .anyMatch(block -> Math.abs(block.bottom() - head) < Body.HEIGHT / 2.0);
    }

    /** The start of a flight shows which of its two numbers is wrong, if it is wrong alike at every rate. */
    private Optional<String> firstMoments() {
        boolean cutAtOnce = scenario.input().edges().stream().anyMatch(edge -> edge.step() == 0 && !edge.down());
        String faults = Stream.of(
                        cutAtOnce ? Optional.<String>empty() : wrong(Track::takeOff, "take-off speed", "px/s"),
                        wrong(Track::firstPull, "gravity", "px/s²"))
                .flatMap(Optional::stream)
                .collect(Collectors.joining(" "));
        return when(!faults.isEmpty(), () -> faults);
    }

    private Optional<String> wrong(ToDoubleFunction<Track> measure, String name, String unit) {
        double own = measure.applyAsDouble(finest().own());
        double right = measure.applyAsDouble(finest().right());
        boolean steady = pairs.stream().allMatch(pair -> Math.abs(measure.applyAsDouble(pair.own()) / own - 1) < 0.1);
        return when(
                steady && own > 1 && right > 10 && Math.abs(own / right - 1) > 0.02,
                () -> "Yours moves as if its %s were %s %s, in place of %s %s."
                        .formatted(name, Numbers.rounded(own, 0), unit, Numbers.rounded(right, 0), unit));
    }

    private Optional<String> frameRate() {
        return slowAgainstFast(Track::rise, "jump", "high")
                .or(() -> slowAgainstFast(track -> Math.abs(track.travel()), "run", "long"))
                .or(() -> steadyFall().isPresent()
                        ? Optional.empty()
                        : slowAgainstFast(Track::topFallSpeed, "fall", "fast"))
                .map(ratio -> ratio + ": is something counted in frames, or done once a step whatever `dt` is?");
    }

    /** How a measure at the lowest rate compares with the same at 144 fps, if the solution's does no such thing. */
    private Optional<String> slowAgainstFast(ToDoubleFunction<Track> measure, String noun, String adjective) {
        TrackPair slow = Collections.min(pairs, Comparator.comparingInt(TrackPair::rate));
        TrackPair fast = pairs.stream()
                .filter(pair -> pair.rate() < Scenario.FINE)
                .max(Comparator.comparingInt(TrackPair::rate))
                .orElse(slow);
        double ratio = measure.applyAsDouble(slow.own()) / measure.applyAsDouble(fast.own());
        double against = ratio / (measure.applyAsDouble(slow.right()) / measure.applyAsDouble(fast.right()));
        if (!Double.isFinite(against)
                || ratio == 0
                || Math.abs(Math.log(against)) < 0.25
                || Math.abs(Math.log(ratio)) < 0.15) {
            return Optional.empty();
        }
        return Optional.of("Your " + noun + " is " + Numbers.rounded(Math.max(ratio, 1 / ratio), 1) + " times as "
                + adjective + " at " + (ratio > 1 ? slow : fast).rate() + " fps as at "
                + (ratio > 1 ? fast : slow).rate() + " fps");
    }

    private String atWhatRate() {
        return failed.equals(pairs.get(0)) ? "" : "This one was run at " + failed.rate() + " steps a second. ";
    }

    private TrackPair finest() {
        return Collections.max(pairs, Comparator.comparingInt(TrackPair::rate));
    }

    private static boolean isAJump(Given constant) {
        return constant.quantity().equals(JumperSpec.JUMP_SPEED)
                || constant.quantity().equals(JumperSpec.JUMP_HEIGHT);
    }

    private static double gap(TrackPair pair, int step) {
        Frame own = pair.own().at(step);
        Frame right = pair.right().at(step);
        return Math.hypot(own.x() - right.x(), own.height() - right.height());
    }

    private static Optional<String> when(boolean seen, Supplier<String> explanation) {
        return seen ? Optional.of(explanation.get()) : Optional.empty();
    }

    private static String jumping(long jumps) {
        return jumps == 0 ? "does not jump" : "jumps " + times(jumps);
    }

    private static String times(long count) {
        return count == 1 ? "once" : count == 2 ? "twice" : count + " times";
    }

    private static String px(double length) {
        return Unit.LENGTH.format(length, Scale.PIXELS, 1);
    }

    private static String speed(double value) {
        return Numbers.rounded(value, 1) + " px/s";
    }
}
