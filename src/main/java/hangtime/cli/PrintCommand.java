package hangtime.cli;

import hangtime.engine.BadInputException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(name = "print", hidden = true, description = "Writes a worksheet as one HTML page.")
final class PrintCommand implements Callable<Integer> {
    @Override
    public Integer call() {
        throw new BadInputException("This build has no print command.");
    }
}
