package hangtime.cli;

import hangtime.course.files.CourseFiles;
import hangtime.io.course.DesktopFiles;
import hangtime.store.DataFolder;
import hangtime.ui.shell.Launcher;
import hangtime.ui.shell.Request;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "open", description = "Opens a course in a window.")
final class OpenCommand implements Callable<Integer> {
    @Parameters(
            arity = "0..1",
            paramLabel = "COURSE",
            description = "A folder, a zip of one, or one .md file. The built-in course by default.")
    private @Nullable Path course;

    @Option(names = "--lesson", paramLabel = "ID", description = "The lesson to start at.")
    private @Nullable String lesson;

    @Option(names = "--present", description = "Starts in presenter mode, which changes no saved work.")
    private boolean present;

    @Option(names = "--data-dir", paramLabel = "DIR", description = "Where to keep saved work.")
    private @Nullable Path dataFolder;

    @Override
    public Integer call() {
        CourseFiles files = course == null ? DesktopFiles.builtIn() : DesktopFiles.at(course);
        Launcher.open(new Request(files, lesson, DataFolder.find(dataFolder), present));
        return Commands.OK;
    }
}
