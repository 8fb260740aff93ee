package hangtime.draw;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.course.Course;
import hangtime.course.sim.SimCard;
import hangtime.engine.Experiment;
import hangtime.engine.Motion;
import hangtime.engine.Readout;
import hangtime.io.course.DesktopFiles;
import hangtime.sims.Any;
import hangtime.sims.Catalog;
import hangtime.sims.Simulator;
import hangtime.text.Scale;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Draws every plot that a card of the course or the playground offers, on the narrowest card. */
class PlotsTest {
    private static final List<SimCard<?>> CARDS = cards();

    private static List<SimCard<?>> cards() {
        Course course = Course.read(DesktopFiles.builtIn());
        return Stream.<SimCard<?>>concat(
                        course.listings().stream()
                                .flatMap(listing -> course.lesson(listing).blocks().stream())
                                .flatMap(block -> block.simulator().stream()),
                        Catalog.all().stream()
                                .map(one -> SimCard.complete(one, one.spec().lanes(), Set.of(), Scale.PIXELS)))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(doubles = {90, 150})
    void everyPlotHoldsItsLinesNumbersBothSidesOfZeroAndKeepsItsWordsApart(double height) {
        List<String> faults = new ArrayList<>();
        CARDS.forEach(card -> check(card, new Area(0, 0, Painter.MIN_WIDTH, height), faults));
        assertThat(faults).isEmpty();
    }

    @Test
    void soDoesAPlotOfAnySettings() {
        List<String> faults = new ArrayList<>();
        Random random = new Random(1);
        for (int round = 0; round < 10; round++) {
            for (Simulator<?> one : Catalog.all()) {
                SimCard<?> card = SimCard.complete(one, one.spec().lanes(), Set.of(), Scale.PIXELS);
                check(card.bare(Any.settings(one.spec(), random)), new Area(0, 0, Painter.MIN_WIDTH, 90), faults);
            }
        }
        assertThat(faults).isEmpty();
    }

    private static <S extends Motion> void check(SimCard<S> card, Area area, List<String> faults) {
        Experiment<S> experiment = card.newExperiment();
        experiment.change(card.opening().assignments());
        experiment.launch(card.opening().input());
        for (int step = 0; step < 200; step++) {
            experiment.playback().stepForward();
        }
        Picture<S> picture = new Picture<>(experiment, card.scale(), Set.of(Instrument.EXACT), List.of(), false, false);
        List<List<Readout<S>>> choices = new ArrayList<>(List.of(card.plots()));
        List<Readout<S>> all = card.spec().readouts();
        for (int first = 0; first < all.size(); first += 3) {
            choices.add(all.subList(first, Math.min(first + 3, all.size())));
        }
        for (List<Readout<S>> readouts : choices) {
            Plots<S> plots = new Plots<>(picture, readouts, area);
            Marks marks = new Marks(area, new ArrayList<>(), new ArrayList<>());
            plots.paintStill(marks);
            plots.paintMoving(marks);
            String where = card.spec().name() + " " + card.title() + " "
                    + readouts.get(0).name() + ": ";
            marks.faults(plots.graphs()).forEach(fault -> faults.add(where + fault));
            if (picture.runners().size() > 1) {
                picture.runners().stream()
                        .filter(runner -> marks.words().stream().noneMatch(one -> one.names(runner.label())))
                        .forEach(runner -> faults.add(where + "the key leaves out " + runner.label()));
            }
        }
    }

    private record Words(String text, Area box) {
        boolean names(String body) {
            return text.endsWith("…") ? body.startsWith(text.replace("…", "")) : text.equals(body);
        }
    }

    /** A pen that notes where its words and the corners of its lines go. */
    private record Marks(Area area, List<Words> words, List<Area> corners) implements Pen {
        List<String> faults(List<Graph> graphs) {
            List<String> faults = new ArrayList<>();
            for (int i = 0; i < words.size(); i++) {
                Words one = words.get(i);
                if (!area.contains(one.box.x(), one.box.y()) || !area.contains(one.box.right(), one.box.bottom())) {
                    faults.add(one.text + " is cut off");
                }
                words.subList(0, i).stream()
                        .filter(other -> other.box.overlaps(one.box))
                        .forEach(other -> faults.add(one.text + " covers " + other.text));
            }
            // The key's lines are above the graphs, level with words.
            if (!corners.stream()
                    .filter(at -> at.y() > graphs.get(0).area().y()
                            || words.stream().noneMatch(one -> Math.abs(one.box.centreY() - at.y()) < 0.01))
                    .allMatch(at -> graphs.stream()
                            .anyMatch(graph -> graph.area().inset(-3.1).contains(at.x(), at.y())))) {
                faults.add("a line leaves its axes");
            }
            for (Graph graph : graphs) {
                Area beside = new Area(
                        graph.area().x() - 10,
                        graph.area().y(),
                        10,
                        graph.area().height());
                List<String> ticks = words.stream()
                        .filter(one -> one.box.overlaps(beside))
                        .map(Words::text)
                        .toList();
                if (!ticks.contains("0")
                        || ticks.size() < 2
                        || (graph.low() < 0 && ticks.stream().noneMatch(tick -> tick.startsWith("−")))) {
                    faults.add("an axis has only " + ticks);
                }
            }
            return faults;
        }

        @Override
        public void text(String text, double x, double y, Lettering lettering) {
            double width = textWidth(text, lettering);
            double left = switch (lettering.align()) {
                case LEFT -> x;
                case CENTRE -> x - width / 2;
                case RIGHT -> x - width;
            };
            words.add(new Words(text, new Area(left, y - lettering.size() / 2, width, lettering.size())));
        }

        @Override
        public double textWidth(String text, Lettering lettering) {
            return text.length() * lettering.size() * 0.56;
        }

        @Override
        public void line(Stroke stroke, double... points) {
            for (int i = 0; i < points.length; i += 2) {
                corners.add(new Area(points[i], points[i + 1], 0, 0));
            }
        }

        @Override
        public Theme theme() {
            return Theme.LIGHT;
        }

        @Override
        public void clipped(Area inside, Runnable drawing) {
            drawing.run();
        }

        @Override
        public void fill(Area inside, double cornerRadius, Rgb colour) {}

        @Override
        public void fillGradient(Area inside, Rgb top, Rgb bottom) {}

        @Override
        public void fillOval(double centreX, double centreY, double radiusX, double radiusY, Rgb colour) {}

        @Override
        public void fillPolygon(Rgb colour, double... points) {}

        @Override
        public void image(Bitmap bitmap, Area inside, double opacity) {}
    }
}
