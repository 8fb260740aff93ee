package hangtime.lab;

import static java.util.stream.Collectors.joining;

import com.samskivert.mustache.Mustache;
import hangtime.course.task.Exercise;
import hangtime.engine.Point;
import hangtime.engine.Settings;
import hangtime.lab.api.Body;
import hangtime.lab.child.Source;
import hangtime.lab.child.World;
import hangtime.levels.Level;
import hangtime.sims.jumper.JumperSpec;
import hangtime.text.Names;
import hangtime.text.Numbers;
import hangtime.text.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * A student's program as a Maven project that runs by itself.
 *
 * @param worlds the settings that G switches between, by name; the level is the first one's
 */
public record ProjectExport(String name, Program program, Map<String, Settings> worlds) {
    private static final String JAVA = "src/main/java/";

    public static ProjectExport of(Exercise exercise, String code) {
        return new ProjectExport(exercise.project(), new Program(code, exercise.given()), exercise.worlds());
    }

    /** Writes the project into a new folder inside this one, so that nothing is ever overwritten, and returns it. */
    public Path writeInto(Path parent) throws IOException {
        Path folder = parent.resolve(name);
        for (int copy = 2; Files.exists(folder, LinkOption.NOFOLLOW_LINKS); copy++) {
            folder = parent.resolve(name + "-" + copy);
        }
        Files.createDirectories(Files.createDirectory(folder).resolve(JAVA));
        Map<String, String> values = values();
        for (String file : List.of("pom.xml", "README.md", JAVA + "Game.java", JAVA + "World.java")) {
            String template = Resources.text(ProjectExport.class, "project/" + file.replace(JAVA, "") + ".mustache");
            Files.writeString(
                    folder.resolve(file),
                    Mustache.compiler().escapeHTML(false).compile(template).execute(values));
        }
        for (String file : List.of("Body.java", "Buttons.java")) {
            Files.writeString(
                    folder.resolve(JAVA + file),
                    Resources.text(ProjectExport.class, "api/" + file).replaceFirst("package .*;\\s*", ""));
        }
        Files.writeString(folder.resolve(JAVA + "MyJump.java"), studentsClass());
        return folder;
    }

    private String studentsClass() {
        Source source = program.source();
        // Each world gets a new MyJump, and a static field would keep what it worked out in the first.
        String members = source.members()
                .replaceAll("(?m)^(\\h*)private (?=(static )?void step\\b)", "$1")
                .replaceAll("(?m)^((?:(?:public|private|protected|final) )*)static ", "$1");
        return Stream.concat(Stream.of("import java.util.*;"), source.imports().stream())
                        .distinct()
                        .collect(joining("\n"))
                + "\n\nclass MyJump {\n    // The constants that you were given. World sets them before it makes a MyJump.\n"
                + source.constants().stream()
                        .map(constant -> "    static " + constant + ";\n")
                        .collect(joining())
                + "    static final double FLOOR = Body.FLOOR;\n\n"
                + members.strip().indent(4).replaceAll("(?m)\\h+$", "")
                + "}\n";
    }

    private Map<String, String> values() {
        Settings first = worlds.values().iterator().next();
        Level level = first.get(JumperSpec.LEVEL);
        Point start = level.start();
        Optional<Body.Block> flag = level.goal().map(goal -> World.block(goal, false));
        Stream<String> names = worlds.keySet().stream().map(world -> "\"" + world.replaceAll("[^\\w ]", "") + "\"");
        Stream<Double> heights = worlds.values().stream().map(world -> world.get(JumperSpec.JUMP_HEIGHT));
        Stream<String> blocks = Program.blocks(first).stream().map(ProjectExport::java);
        return Map.ofEntries(
                Map.entry("name", name),
                Map.entry("title", Names.asWords(name)),
                Map.entry("width", Numbers.exact(level.width())),
                Map.entry("height", Numbers.exact(level.top(first.get(JumperSpec.CEILING)))),
                Map.entry("start-x", Numbers.exact(start.x())),
                Map.entry("start-y", Numbers.exact(Body.FLOOR - start.height())),
                Map.entry("flag", flag.map(ProjectExport::java).orElse("null")),
                Map.entry("blocks", blocks.collect(joining(",\n            "))),
                Map.entry("names", names.collect(joining(", "))),
                Map.entry("heights", heights.map(String::valueOf).collect(joining(", "))),
                Map.entry("cases", cases()));
    }

    private String cases() {
        List<String> cases = new ArrayList<>();
        for (Settings world : worlds.values()) {
            cases.add("case " + cases.size() + " -> {\n"
                    + program.given().stream()
                            .map(given -> "    MyJump." + given.javaName() + " = " + Numbers.exact(given.valueIn(world))
                                    + ";\n")
                            .collect(joining())
                    + "}");
        }
        return String.join("\n", cases).indent(12).stripTrailing();
    }

    private static String java(Body.Block block) {
        return DoubleStream.of(block.left(), block.top(), block.right(), block.bottom())
                .mapToObj(Numbers::exact)
                .collect(joining(", ", "new Body.Block(", ", " + block.oneWay() + ")"));
    }
}
