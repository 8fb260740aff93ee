package hangtime;

import hangtime.cli.Commands;
import java.io.BufferedWriter;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** Starts Hangtime. It must not extend JavaFX's {@code Application}, or the jar would refuse to run. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // AWT only typesets formulas, and must not look for a display of its own.
        System.setProperty("java.awt.headless", "true");
        // The course is in English, and libraries would otherwise write Arabic digits or a Turkish dotless i into code.
        Locale.setDefault(Locale.ENGLISH);
        System.exit(Commands.run(args, utf8(System.out), utf8(System.err)));
    }

    private static PrintWriter utf8(PrintStream stream) {
        return new PrintWriter(new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8), 1 << 16));
    }
}
