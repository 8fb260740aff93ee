package hangtime.cli;

import hangtime.engine.BadInputException;
import java.io.PrintWriter;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The command line. It exits with 0 for success, 1 when the input has errors, and 2 for wrong usage. */
@Command(
        name = "hangtime",
        description = "A course on gravity and platformer jumps. With no command, opens it where you left off.",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        versionProvider = Commands.Version.class,
        subcommands = {
            OpenCommand.class,
            SimulateCommand.class,
            CheckCommand.class,
            ExportCodeCommand.class,
            ImportGiftCommand.class,
            NewCommand.class,
            PrintCommand.class,
            HandInCommand.class,
            ImportWorkCommand.class,
            ReportCommand.class
        })
public final class Commands {
    static final int OK = 0;
    static final int BAD_INPUT = 1;
    static final int WRONG_USAGE = 2;

    private Commands() {}

    public static int run(String[] args, PrintWriter out, PrintWriter err) {
        try {
            // Reading the commands' annotations takes a fifth of a second that the usual start has no need to spend.
            return args.length == 0
                    ? new OpenCommand().call()
                    : parser(out, err).execute(args);
        } catch (BadInputException problem) {
            return report(problem, err);
        } finally {
            out.flush();
            err.flush();
        }
    }

    private static CommandLine parser(PrintWriter out, PrintWriter err) {
        return new CommandLine(new Commands())
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((problem, args) -> {
                    err.println("hangtime: " + problem.getMessage());
                    CommandLine.UnmatchedArgumentException.printSuggestions(problem, err);
                    err.println(
                            "See " + problem.getCommandLine().getCommandSpec().qualifiedName() + " --help.");
                    return WRONG_USAGE;
                })
                .setExecutionExceptionHandler((problem, command, parsed) -> {
                    if (problem instanceof BadInputException badInput) {
                        return report(badInput, err);
                    }
                    throw problem;
                });
    }

    private static int report(BadInputException problem, PrintWriter err) {
        err.println("hangtime: " + problem.reason());
        return BAD_INPUT;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Commands.class.getPackage().getImplementationVersion();
            return new String[] {"Hangtime " + Objects.requireNonNullElse(version, "(not packaged)")};
        }
    }
}
