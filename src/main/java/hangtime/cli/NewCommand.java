package hangtime.cli;

import hangtime.engine.BadInputException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(name = "new", hidden = true, description = "Starts a course of your own.")
final class NewCommand implements Callable<Integer> {
    @Override
    public Integer call() {
        throw new BadInputException("This build has no new command.");
    }
}
