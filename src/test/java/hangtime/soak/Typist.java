package hangtime.soak;

import hangtime.Main;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.stage.Window;

/** Opens the real window with no display, adds line after line to a note, and prints each line's number once the window says Saved. */
final class Typist {
    static final int LETTERS_IN_A_LINE = 2000;

    private final TextArea area;
    private int line;

    private Typist(TextArea area, Label status) {
        this.area = area;
        line = (int) area.getText().lines().count();
        status.textProperty().subscribe((before, shown) -> {
            if (shown.equals("Saved")) {
                System.out.println(line);
                Platform.runLater(this::type);
            }
        });
    }

    public static void main(String[] args) {
        Window.getWindows().addListener((ListChangeListener<Window>)
                change -> change.getList().stream().findFirst().ifPresent(Typist::typeIn));
        Main.main(new String[] {"open", args[0], "--data-dir", args[1]});
    }

    static String line(int number) {
        return (number + " ").repeat(LETTERS_IN_A_LINE).substring(0, LETTERS_IN_A_LINE) + "\n";
    }

    private static void typeIn(Window window) {
        new AnimationTimer() {
            @Override
            public void handle(long now) {
                if (window.getScene().lookup(".text-area") instanceof TextArea area) {
                    stop();
                    new Typist(area, (Label) window.getScene().lookup(".save-status")).type();
                }
            }
        }.start();
    }

    private void type() {
        area.appendText(line(++line));
    }
}
