package hangtime.studio.export;

import java.util.List;

/** What a design can be exported for, and the files that its game is made of. */
public enum Target {
    JAVA("Plain Java"),
    LIBGDX("libGDX"),
    PYGAME("pygame");

    /** A file of the game, and the folder of templates that it comes from. */
    record Part(String path, String folder) {
        String template() {
            return folder + "/" + path.substring(path.lastIndexOf('/') + 1) + ".mustache";
        }
    }

    private final String label;

    Target(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    /** The controller comes first. */
    List<Part> parts() {
        return switch (this) {
            case JAVA ->
                List.of(
                        new Part("Player.java", "java"),
                        new Part("Level.java", "java"),
                        new Part("Camera.java", "java"),
                        new Part("Game.java", "java"),
                        new Part("README.md", "java"));
            case LIBGDX ->
                List.of(
                        new Part("src/main/java/Player.java", "java"),
                        new Part("src/main/java/Level.java", "java"),
                        new Part("src/main/java/Camera.java", "java"),
                        new Part("src/main/java/Game.java", "libgdx"),
                        new Part("pom.xml", "libgdx"),
                        new Part("README.md", "libgdx"));
            case PYGAME ->
                List.of(
                        new Part("player.py", "pygame"),
                        new Part("level.py", "pygame"),
                        new Part("game.py", "pygame"),
                        new Part("README.md", "pygame"));
        };
    }

    /** Where the game looks for a tile level's map. */
    String mapPath() {
        return this == LIBGDX ? "src/main/resources/level.txt" : "level.txt";
    }
}
