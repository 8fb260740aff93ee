package hangtime.ui.lesson;

import static hangtime.physics.Limits.clamp;

import hangtime.course.task.Sketch;
import hangtime.draw.Area;
import hangtime.draw.Graph;
import hangtime.draw.Pen;
import hangtime.draw.Role;
import hangtime.draw.Stroke;
import hangtime.text.Unit;
import hangtime.ui.widgets.Easel;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.ScreenContext;
import hangtime.ui.widgets.Styles;
import hangtime.ui.widgets.Widgets;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;

/** A prediction made by drawing on a graph. Once it is locked, the real curve is drawn over it as the run goes. */
final class SketchField extends Easel implements AnswerField {
    private static final double HEIGHT = 230;
    private static final int NUDGES = 40;

    private final Sketch sketch;
    private final Runnable changed;
    private final DoubleSupplier secondsRun;
    private final VBox box;
    private double[] values = new double[Sketch.POINTS];
    private boolean locked;
    private int cursor;

    SketchField(Sketch sketch, DoubleSupplier secondsRun, ScreenContext context, Lifetime lifetime, Runnable changed) {
        super(context.look());
        this.sketch = sketch;
        this.secondsRun = secondsRun;
        this.changed = changed;
        Arrays.fill(values, Double.NaN);
        getStyleClass().add("sketch");
        setFocusTraversable(true);
        setAccessibleText("A graph to draw on. Left and right choose a time, and up and down set its value.");
        setOnMousePressed(event -> pointAt(event, false));
        setOnMouseDragged(event -> pointAt(event, true));
        setOnMouseReleased(event -> pointAt(event, true));
        setOnKeyPressed(this::pressed);
        focusedProperty().subscribe(() -> draw());
        localToSceneTransformProperty().subscribe(moved -> {
            if (isInView()) {
                draw();
            }
        });
        lifetime.watch(context.look(), look -> draw());
        box = Styles.classed(
                new VBox(
                        Widgets.label(
                                "Drag across the graph from left to right, or draw with the arrow keys.", "aside"),
                        this),
                "choices");
    }

    @Override
    public Node node() {
        return box;
    }

    /** A hand rarely starts and stops right at the edges, so a small gap at either end is filled. */
    @Override
    public String answer() {
        double[] whole = values.clone();
        int last = whole.length - 1;
        for (int end = 1; end >= 0; end--) {
            whole[end] = Double.isNaN(whole[end]) ? 2 * whole[end + 1] - whole[end + 2] : whole[end];
            whole[last - end] = Double.isNaN(whole[last - end])
                    ? 2 * whole[last - end - 1] - whole[last - end - 2]
                    : whole[last - end];
        }
        return Arrays.stream(whole).anyMatch(Double::isNaN) ? "" : Sketch.answer(whole);
    }

    @Override
    public void showMarked(String answer, boolean correct) {
        values = Sketch.read(answer);
        draw();
    }

    @Override
    public void lock(String answer) {
        locked = true;
        Styles.show(box.getChildren().get(0), false);
        setFocusTraversable(false);
        showMarked(answer, false);
    }

    @Override
    public void focus() {
        requestFocus();
    }

    @Override
    protected double magnification(double width) {
        return Math.min(look().zoom(), width / 420);
    }

    @Override
    protected double computePrefHeight(double width) {
        return Math.floor(HEIGHT * magnification(Math.max(width, 200)));
    }

    @Override
    protected List<Object> prepare(Area area) {
        return List.of();
    }

    @Override
    protected void paintStill(Pen pen) {
        pen.fill(pen.area(), 8, pen.colour(Role.PANEL));
        pen.text(
                sketch.label() + " in " + sketch.unit().symbol(sketch.scale()),
                12,
                16,
                pen.lettering(Role.INK).inBold());
        graph().paintAxes(pen, sketch.unit(), sketch.scale());
    }

    @Override
    protected void paintMoving(Pen pen) {
        Graph graph = graph();
        List<Integer> points = IntStream.range(0, Sketch.POINTS).boxed().toList();
        Stroke yours = Stroke.dashed(pen.colour(Role.WARM), 3);
        Stroke real = Stroke.solid(pen.colour(Role.ACCENT), 3);
        graph.plot(
                pen,
                points.stream().filter(point -> !Double.isNaN(values[point])).toList(),
                sketch::timeOf,
                point -> values[point],
                yours);
        key(pen, "you", 190, yours);
        if (locked) {
            double until = secondsRun.getAsDouble();
            graph.plot(
                    pen,
                    points.stream()
                            .filter(point -> sketch.timeOf(point) <= until)
                            .toList(),
                    sketch::timeOf,
                    sketch.truth()::get,
                    real);
            key(pen, "the run", 100, real);
        } else if (isFocused()) {
            pen.dot(graph.x(sketch.timeOf(cursor)), graph.y(valueAtCursor()), 6, pen.colour(Role.INK));
        }
    }

    private static void key(Pen pen, String name, double fromRight, Stroke stroke) {
        double x = pen.area().right() - fromRight;
        pen.line(stroke, x, 16, x + 28, 16);
        pen.text(name, x + 36, 16, pen.lettering(Role.INK));
    }

    private Graph graph() {
        return new Graph(area().inset(54, 38, 22, 28), 0, sketch.seconds(), sketch.low(), sketch.high());
    }

    private double valueAtCursor() {
        return Double.isNaN(values[cursor]) ? 0 : values[cursor];
    }

    private void pointAt(MouseEvent event, boolean joined) {
        event.consume();
        if (!locked) {
            requestFocus();
            double share = graph().timeAt(onSurface(event.getX())) / sketch.seconds();
            drawTo((int) Math.round(share * (Sketch.POINTS - 1)), graph().valueAt(onSurface(event.getY())), joined);
        }
    }

    private void pressed(KeyEvent event) {
        if (locked || !event.getCode().isArrowKey()) {
            return;
        }
        event.consume();
        double nudge = (sketch.high() - sketch.low()) / NUDGES;
        switch (event.getCode()) {
            case UP -> drawTo(cursor, valueAtCursor() + nudge, true);
            case DOWN -> drawTo(cursor, valueAtCursor() - nudge, true);
            default -> {
                int next = clamp(cursor + (event.getCode() == KeyCode.LEFT ? -1 : 1), 0, Sketch.POINTS - 1);
                drawTo(next, Double.isNaN(values[next]) ? valueAtCursor() : values[next], true);
            }
        }
        setAccessibleText("At " + Unit.TIME.format(sketch.timeOf(cursor), sketch.scale(), 1) + ", "
                + sketch.unit().format(values[cursor], sketch.scale(), 0));
    }

    private void drawTo(int point, double value, boolean joined) {
        int to = clamp(point, 0, Sketch.POINTS - 1);
        double end = clamp(value, sketch.low(), sketch.high());
        double start = valueAtCursor();
        for (int i = Math.min(cursor, to); joined && to != cursor && i <= Math.max(cursor, to); i++) {
            values[i] = start + (end - start) * (i - cursor) / (to - cursor);
        }
        values[to] = end;
        cursor = to;
        changed.run();
        draw();
    }
}
