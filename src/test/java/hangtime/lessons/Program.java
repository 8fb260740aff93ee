package hangtime.lessons;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.tools.ToolProvider;

/** One of the lessons' programs, which can be given the slip that a question describes. */
record Program(String name, String source) {
    static Program named(String name) {
        return new Program(name, Page.COURSE.files().text("code/" + name + ".java"));
    }

    Program replacing(String written, String slip) {
        assertThat(source).containsOnlyOnce(written);
        return new Program(name, source.replace(written, slip));
    }

    /** Compiles it in an empty folder, runs it, and returns the lines that it prints. */
    List<String> output(Path folder) throws IOException, InterruptedException {
        Path file = Files.writeString(folder.resolve(name + ".java"), source, UTF_8);
        // Plain ASCII compiles whatever the encoding of a student's computer.
        String[] options = {
            "-Xlint:all", "-Werror", "-proc:none", "-encoding", "US-ASCII", "-cp", folder.toString(), file.toString()
        };
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, options))
                .as("%s compiles", name)
                .isZero();

        Path printed = folder.resolve(name + ".txt");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        java, "-Duser.language=en", "-Duser.country=GB", "-cp", folder.toString(), name)
                .redirectOutput(printed.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            assertThat(process.waitFor(60, TimeUnit.SECONDS))
                    .as("%s ends", name)
                    .isTrue();
            assertThat(process.exitValue()).isZero();
        } finally {
            process.destroyForcibly();
        }
        return Files.readAllLines(printed, UTF_8);
    }
}
