package hangtime.draw;

import hangtime.draw.RecordingPen.Kind;
import hangtime.draw.RecordingPen.Mark;
import hangtime.engine.Trail;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds what is wrong with a picture from nothing but the marks that were made, as a proofreader would. */
record Proof(Area surface, List<Mark> still, List<Mark> moving) {
    private static final Rgb CARD = Theme.LIGHT.colour(Role.CARD);
    private static final Rgb CRATE = Rgb.of(0x7A4A1B);
    private static final Set<Rgb> TRAILS = IntStream.range(0, Trail.STYLES)
            .mapToObj(style -> Theme.LIGHT.trail(style).colour())
            .collect(Collectors.toSet());

    /** Text that is cut off, covered, struck through or written over other text. */
    List<String> textFaults() {
        List<Mark> all = Stream.concat(still.stream(), moving.stream()).toList();
        List<String> faults = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            Mark text = all.get(i);
            if (text.kind() != Kind.TEXT || !text.bounds().overlaps(text.clip())) {
                continue;
            }
            if (text.clip().equals(surface) && !holds(surface, text.bounds())) {
                faults.add("“%s” leaves the picture".formatted(text.words()));
            }
            for (Mark later : all.subList(i + 1, all.size())) {
                if (covers(later, text)) {
                    faults.add("“%s” is under %s"
                            .formatted(text.words(), isBacking(later) ? "a label or a panel" : later.words()));
                }
            }
            // The still layer's only text is the numbers on its rulers, which are scenery.
            if (i >= still.size() && isStruckThrough(all, i)) {
                faults.add("a trail strikes through “%s”".formatted(text.words()));
            }
        }
        return faults;
    }

    /** How many bodies can be seen whole, with no label or readout on them. */
    long bodiesInView() {
        return IntStream.range(0, moving.size())
                .filter(i -> isBody(moving.get(i))
                        && holds(moving.get(i).clip(), moving.get(i).bounds().inset(1)))
                .filter(i -> moving.subList(i, moving.size()).stream().noneMatch(later -> covers(later, moving.get(i))))
                .count();
    }

    /** Whether a label or a panel lies on a finished trail. */
    boolean hidesATrail() {
        return still.stream()
                .filter(mark -> mark.kind() == Kind.LINE && TRAILS.contains(mark.colour()))
                .anyMatch(trail ->
                        moving.stream().anyMatch(over -> isBacking(over) && crosses(trail.points(), over.bounds())));
    }

    List<String> words() {
        return moving.stream()
                .filter(mark -> mark.kind() == Kind.TEXT)
                .map(Mark::words)
                .toList();
    }

    /** A jumper or a crate by its colour, a ball or a moon as a disc in a trail's colour, and a block as a polygon. */
    private static boolean isBody(Mark mark) {
        return switch (mark.kind()) {
            case BOX -> mark.colour().equals(Mascot.FUR) || mark.colour().equals(CRATE);
            case OVAL, POLYGON ->
                TRAILS.contains(mark.colour()) && mark.bounds().width() > 9.5;
            case LINE, TEXT -> false;
        };
    }

    private static boolean covers(Mark over, Mark under) {
        return over.bounds().overlaps(under.bounds())
                && over.clip().overlaps(under.bounds())
                && (over.kind() == Kind.TEXT || isBacking(over));
    }

    private static boolean isBacking(Mark mark) {
        return mark.kind() == Kind.BOX && mark.colour().equals(CARD);
    }

    /** Looks down from the top of the picture, as far as the text's backing. */
    private static boolean isStruckThrough(List<Mark> all, int text) {
        Area words = all.get(text).bounds();
        for (int i = all.size() - 1; i >= 0; i--) {
            Mark mark = all.get(i);
            if (i < text && holds(mark.bounds(), words) && isBacking(mark)) {
                return false;
            }
            if (mark.kind() == Kind.LINE
                    && mark.bounds().overlaps(words)
                    && TRAILS.contains(mark.colour())
                    && mark.clip().overlaps(words)
                    && crosses(mark.points(), words)) {
                return true;
            }
        }
        return false;
    }

    private static boolean crosses(List<Double> line, Area area) {
        Rectangle2D box = new Rectangle2D.Double(area.x(), area.y(), area.width(), area.height());
        return IntStream.iterate(2, i -> i < line.size(), i -> i + 2)
                .anyMatch(i -> box.intersectsLine(line.get(i - 2), line.get(i - 1), line.get(i), line.get(i + 1)));
    }

    private static boolean holds(Area outer, Area inner) {
        return outer.contains(inner.x(), inner.y()) && outer.contains(inner.right(), inner.bottom());
    }
}
