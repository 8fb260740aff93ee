package hangtime.cli;

import hangtime.engine.BadInputException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(
        name = "import-gift",
        hidden = true,
        description = "Prints a lesson that holds the questions of a Moodle GIFT file.")
final class ImportGiftCommand implements Callable<Integer> {
    @Override
    public Integer call() {
        throw new BadInputException("This build has no import-gift command.");
    }
}
