package hangtime.ui.prose;

import hangtime.course.Block;
import hangtime.course.Course;
import hangtime.course.Lesson;
import hangtime.io.course.LessonImages;
import hangtime.text.BadInputException;
import hangtime.ui.widgets.Widgets;
import java.util.concurrent.ForkJoinPool;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.geometry.Orientation;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelReader;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.feather.Feather;

/** An image from the course, as wide as the text at most. If it cannot be shown, its description and the reason are. */
final class FigureView extends StackPane {
    /** Decoding to no more than this width keeps a huge photograph from filling the memory. */
    private static final int WIDEST = 1600;

    /** The pixels to look at along each side. */
    private static final int SAMPLES = 16;

    private final ImageView picture = new ImageView();
    private final Region shade = new Region();

    FigureView(Block.Figure figure, Course course, Lesson lesson) {
        getStyleClass().add("figure");
        setMinWidth(0);
        picture.setPreserveRatio(true);
        picture.setManaged(false);
        shade.setManaged(false);
        shade.setMouseTransparent(true);
        shade.getStyleClass().add("figure-shade");
        picture.setAccessibleText(figure.description());
        ForkJoinPool.commonPool().execute(() -> {
            try {
                LessonImages.Illustration file = LessonImages.load(course, lesson, figure.file());
                Image image = new Image(file.content(), Math.min(file.width(), WIDEST), 0, true, true);
                if (image.isError()) {
                    throw new BadInputException("\"" + figure.file() + "\" is damaged.");
                }
                Platform.runLater(() -> {
                    picture.setImage(image);
                    shade.setVisible(isMostlyWhite(image));
                    getChildren().setAll(picture, shade);
                    requestLayout();
                });
            } catch (BadInputException missing) {
                String text = (figure.description() + "\n" + missing.reason()).strip();
                Platform.runLater(() -> getChildren().setAll(Widgets.label(text, Feather.IMAGE, "missing")));
            }
        });
    }

    /** A drawing on white paper glares on a dark page, so it is shaded there. Other pictures are shown as they are. */
    private static boolean isMostlyWhite(Image image) {
        // An animation has no pixels to read.
        PixelReader pixels = image.getPixelReader();
        int white = 0;
        for (int i = 0; i < SAMPLES * SAMPLES && pixels != null; i++) {
            int x = (int) (image.getWidth() * (i % SAMPLES + 0.5) / SAMPLES);
            int y = (int) (image.getHeight() * (Math.floorDiv(i, SAMPLES) + 0.5) / SAMPLES);
            Color colour = pixels.getColor(x, y);
            white += colour.isOpaque() && colour.getBrightness() > 0.96 && colour.getSaturation() < 0.04 ? 1 : 0;
        }
        return white > SAMPLES * SAMPLES / 2;
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        Image image = picture.getImage();
        return image == null || width < 0
                ? super.computePrefHeight(width)
                : Math.min(width, image.getWidth()) * image.getHeight() / image.getWidth();
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        if (picture.getImage() != null) {
            picture.setFitWidth(Math.min(getWidth(), picture.getImage().getWidth()));
            picture.relocate(Math.floor((getWidth() - picture.getFitWidth()) / 2), 0);
            Bounds shown = picture.getBoundsInParent();
            shade.resizeRelocate(shown.getMinX(), 0, shown.getWidth(), Math.ceil(shown.getHeight()));
        }
    }
}
