package hangtime.draw;

import static hangtime.physics.Limits.clamp;

import hangtime.draw.Placer.Request;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The labels and readouts of one frame. They are gathered while the scene is drawn and painted last, so that no line
 * strikes through them, and each label is placed knowing everything that it has to keep clear of. Where there is too
 * little room for all, the first to be added are kept.
 */
public final class Labels {
    private static final double HEIGHT = 20;
    private static final Pattern DIGIT = Pattern.compile("\\d");
    private static final Pattern NUMBER = Pattern.compile("[\\d.−]+");

    private record Label(String text, Lettering lettering, Request request) {}

    private final Pen pen;
    private final Placer placer;
    private final Area view;
    private final List<Label> labels;
    private final List<Runnable> readouts;
    private final List<Runnable> fillers;

    private Labels(
            Pen pen, Placer placer, Area view, List<Label> labels, List<Runnable> readouts, List<Runnable> fillers) {
        this.pen = pen;
        this.placer = placer;
        this.view = view;
        this.labels = labels;
        this.readouts = readouts;
        this.fillers = fillers;
    }

    static Labels ofNewFrame(Pen pen) {
        Labels labels = overScene(pen);
        labels.placer.beginFrame();
        return labels;
    }

    /** More labels for a scene that has just been painted, which keep clear of those that it has. */
    public static Labels overScene(Pen pen) {
        return new Labels(pen, pen.placer(), pen.area(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }

    /** The same labels, with any that are added here kept to one part of the surface. */
    public Labels within(Area part) {
        return new Labels(pen, placer, part, labels, readouts, fillers);
    }

    /** Marks something that no label may cover, such as a body or a ruler's number. */
    public void keepClearOf(Area area) {
        placer.claim(area);
    }

    /** Marks something that a label covers only if it would otherwise be far from its subject. */
    public void avoid(Area area) {
        placer.avoid(area, 50);
    }

    /** The same for a trail. The more of it that a label would hide, the further the label goes. */
    public void avoid(double[] trail) {
        Area last = Area.around(0, 0, 0);
        for (int i = 0; i < trail.length; i += 2) {
            if (!last.contains(trail[i], trail[i + 1])) {
                last = Area.around(trail[i], trail[i + 1], 12);
                placer.avoidTrail(last.inset(8));
            }
        }
    }

    /** Draws something small only if nothing else turns out to need its place. */
    void ifClear(Area area, Runnable drawing) {
        fillers.add(() -> {
            if (placer.isFree(area)) {
                drawing.run();
            }
        });
    }

    /** Adds a panel with a place of its own. */
    public void readout(Area area, Runnable contents) {
        keepClearOf(area.inset(-3));
        readouts.add(() -> {
            pen.panel(area);
            contents.run();
        });
    }

    /** Adds a label above a point, with a line to it. */
    public void pin(String text, double x, double y, Rgb colour) {
        keepClearOf(Area.around(x, y, 4));
        add(text, Area.around(x, y, 0), 0, colour);
    }

    /** Adds a label above a body. */
    public void above(String text, Area body, Rgb colour) {
        add(text, body, 0, colour);
    }

    /** Adds a label to the right of a point for a side of 1, and to its left for -1. */
    public void beside(String text, double x, double y, int side, Rgb colour) {
        add(text, Area.around(x, y, 0), side, colour);
    }

    private void add(String text, Area subject, int side, Rgb colour) {
        Lettering lettering = pen.lettering(colour).inBold().sized(12.5).centred();
        // Measured as if every digit were a zero, a label keeps its size while its number runs.
        double width = pen.textWidth(DIGIT.matcher(text).replaceAll("0"), lettering) + 12;
        // A label is known by its words and colour, and by its turn among any that share those.
        String words = NUMBER.matcher(text).replaceAll("");
        long turn = labels.stream()
                .map(other -> other.request().name())
                .filter(other -> other.words().equals(words) && other.colour().equals(colour))
                .count();
        Placer.Name name = new Placer.Name(words, colour, turn);
        labels.add(new Label(text, lettering, new Request(name, subject, side, width, HEIGHT, view)));
    }

    public void paint() {
        Map<Request, Area> places =
                placer.place(labels.stream().map(Label::request).toList(), pen.area());
        Map<Label, Area> placed = new LinkedHashMap<>();
        labels.forEach(label -> placed.computeIfAbsent(label, any -> places.get(label.request())));
        fillers.forEach(Runnable::run);
        placed.forEach(this::paintLeader);
        readouts.forEach(Runnable::run);
        placed.forEach((label, place) -> {
            pen.fill(place.inset(-1), 7, label.lettering().colour());
            pen.fill(place, 6, pen.colour(Role.CARD));
            pen.text(label.text(), place.centreX(), place.centreY(), label.lettering());
        });
    }

    private void paintLeader(Label label, Area place) {
        Area subject = label.request().subject();
        if (subject.width() == 0 || place.distanceTo(subject) > Placer.GAP + 1) {
            double x = clamp(place.centreX(), subject.x(), subject.right());
            double y = clamp(place.centreY(), subject.y(), subject.bottom());
            Rgb colour = label.lettering().colour();
            Area inner = place.inset(4);
            pen.line(
                    Stroke.solid(colour, 1),
                    x,
                    y,
                    clamp(x, inner.x(), inner.right()),
                    clamp(y, inner.y(), inner.bottom()));
            pen.dot(x, y, subject.width() == 0 && label.request().side() == 0 ? 3 : 1.5, colour);
        }
    }
}
