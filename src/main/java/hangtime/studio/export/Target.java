package hangtime.studio.export;

import hangtime.game.Game;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a game can be exported for, and the files that its program is made of. */
public enum Target {
    JAVA("To play, double-click game.jar there. That one file is all that a friend needs, with Java 17 or later."),
    LIBGDX("To play, type “mvn compile exec:exec” there."),
    PYGAME("To play, type “python3 -m pip install pygame-ce” once, and then “python3 game.py” there.");

    /** The classes that need no window, which both Java games have beside those of {@link PlayerSource}. */
    private static final List<String> SHARED = List.of(
            "Setup", "Box", "Sweep", "Level", "World", "Guard", "Play", "Hero", "Dust", "Camera", "Screen", "Scene",
            "Signs");

    private static final List<String> MODULES = List.of(
            "player", "levels", "level", "world", "play", "hero", "dust", "camera", "screen", "scene", "signs", "game");

    private final String howToPlay;

    Target(String howToPlay) {
        this.howToPlay = howToPlay;
    }

    /** A sentence to follow one that names the folder. */
    public String howToPlay() {
        return howToPlay;
    }

    public boolean takes(Game.Controller controller) {
        return this != PYGAME || controller == Game.Controller.SLIDERS;
    }

    /** Each file's template, by the file's path. */
    Map<String, String> templates() {
        Map<String, String> templates = new LinkedHashMap<>();
        if (this == PYGAME) {
            MODULES.forEach(name -> templates.put(name + ".py", "pygame/" + name + ".py"));
            templates.put("requirements.txt", "pygame/requirements.txt");
        } else {
            SHARED.forEach(name -> templates.put(codeFolder() + name + ".java", "java/" + name + ".java"));
            String folder = this == JAVA ? "java/" : "libgdx/";
            windowFiles().forEach(file -> templates.put(codeFolder() + file, folder + file));
        }
        if (this == LIBGDX) {
            templates.put("pom.xml", "libgdx/pom.xml");
        }
        templates.put("README.md", "README.md");
        return templates;
    }

    /** The Java files that know which kind of window the game has. */
    List<String> windowFiles() {
        return this == JAVA
                ? List.of("Game.java", "SwingScreen.java", "Speaker.java")
                : List.of("Game.java", "GdxScreen.java");
    }

    String codeFolder() {
        return this == LIBGDX ? "src/main/java/" : "";
    }

    /** Where the game looks for its levels, pictures and sounds. */
    String assetFolder() {
        return this == LIBGDX ? "src/main/resources/" : "";
    }
}
