package hangtime.benchmark;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;

/** A JVM of its own, which runs one of the benchmark's programs against the built jar with default flags. */
final class Child implements AutoCloseable {
    private static final Path LOG = Path.of("target", "benchmark.log");
    private static final Set<Path> WRITTEN = new HashSet<>();

    private final Process process;
    private final long started;
    private final BufferedReader lines;

    Child(Path dataFolder, List<String> flags, Class<?> program, String... args) throws IOException {
        this(
                dataFolder,
                Path.of(System.getProperty("java.home")),
                Stream.concat(
                                flags.stream(),
                                Stream.of("-jar", launcher(program).toString()))
                        .toList(),
                args);
    }

    /** On the installed app's runtime, which holds Hangtime, its flags and its class-data archive. */
    static Child installed(Path dataFolder, Class<?> program, String... args) throws IOException {
        return new Child(
                dataFolder,
                Path.of("target", "app-work", "runtime"),
                List.of("-cp", "target/test-classes", program.getName()),
                args);
    }

    /** As {@code ./mvnw -Prun} starts it: the first start leaves a class-data archive as it ends, for the later ones. */
    static Child asRun(Path dataFolder, Class<?> program, String... args) throws IOException {
        Path archive = dataFolder.resolve("classes.jsa");
        String sharing = Files.exists(archive) ? "-XX:SharedArchiveFile=" : "-XX:ArchiveClassesAtExit=";
        return new Child(dataFolder, List.of("@packaging/java-flags.txt", sharing + archive), program, args);
    }

    private Child(Path dataFolder, Path runtime, List<String> launch, String... args) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(runtime.resolve("bin/java").toString());
        command.add("-Duser.home=" + dataFolder);
        command.addAll(launch);
        command.addAll(List.of(args));
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(LOG.toFile());
        // The benchmark must never open anyone's real journal.
        builder.environment().put("XDG_DATA_HOME", dataFolder.toString());
        builder.environment().put("APPDATA", dataFolder.toString());
        started = System.nanoTime();
        process = builder.start();
        lines = process.inputReader(StandardCharsets.UTF_8);
    }

    static Path newHome() throws IOException {
        return Files.createTempDirectory(Path.of("target"), "benchmark").toAbsolutePath();
    }

    /**
     * A jar with Hangtime's own manifest, whose settings apply only under {@code java -jar}, and another main class. It
     * holds the probes and is written once a run, because a class-data archive takes no folder and no changed jar.
     */
    private static Path launcher(Class<?> program) throws IOException {
        Path launcher = Path.of("target", "benchmark-" + program.getSimpleName() + ".jar");
        if (WRITTEN.add(launcher)) {
            Path classes = Path.of("target", "test-classes");
            try (var hangtime = new JarFile("target/hangtime.jar");
                    var jar = new JarOutputStream(Files.newOutputStream(launcher), manifest(hangtime, program));
                    var files = Files.walk(classes)) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    jar.putNextEntry(
                            new JarEntry(classes.relativize(file).toString().replace('\\', '/')));
                    Files.copy(file, jar);
                }
            }
        }
        return launcher;
    }

    private static Manifest manifest(JarFile hangtime, Class<?> program) throws IOException {
        Manifest manifest = hangtime.getManifest();
        manifest.getMainAttributes().putValue("Main-Class", program.getName());
        manifest.getMainAttributes().putValue("Class-Path", "hangtime.jar");
        return manifest;
    }

    String nextLine() throws IOException {
        String line = lines.readLine();
        if (line == null) {
            throw new IOException(
                    "A probe ended early. Without a display, try it under xvfb-run.\n" + Files.readString(LOG));
        }
        return line;
    }

    double nextNumber() throws IOException {
        return Double.parseDouble(nextLine());
    }

    double millisSinceStart() {
        return (System.nanoTime() - started) / 1e6;
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
