package hangtime.ui.widgets;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Suits the Java virtual machine to a small desktop program. A jar cannot carry flags, so this uses the commands behind
 * {@code jcmd}. On a JVM that lacks them Hangtime works the same, with a slower start and more memory.
 */
public final class Jvm {
    private Jvm() {}

    /** Turns off the optimising compiler, which on two cores takes more time from the start than it ever gives back. */
    public static void favourQuickStart() {

        if (Jvm.class.getModule().isNamed()) {
            // The self-contained app has a flag for this.
            return;
        }
        try {
            Path directives = Files.createTempFile("hangtime", ".json");
            Files.writeString(directives, "{match: \"*.*\", c2: {Exclude: true}}");
            command("Compiler.directives_add \"" + directives + "\"");
            Files.delete(directives);
        } catch (IOException noTemporaryFolder) {
            // The start is only slower.
        }
    }

    /** Turns it back on, for work that is long enough to gain by it. */
    public static void favourLongWork() {
        command("Compiler.directives_clear");
    }

    /** Shrinks the heap, which starts at a sixty-fourth of the computer's memory, to what is in use. */
    public static void returnSpareMemory() {
        command("VM.set_flag MinHeapFreeRatio 5");
        command("VM.set_flag MaxHeapFreeRatio 10");
        command("GC.run");
        command("System.trim_native_heap");
        // Back to the defaults, or the heap would stay so tight that playing meant constant collections.
        command("VM.set_flag MaxHeapFreeRatio 70");
        command("VM.set_flag MinHeapFreeRatio 40");
    }

    private static void command(String command) {
        try {
            Class.forName("com.sun.management.internal.PlatformMBeanProviderImpl");
            Class<?> commands = Class.forName("com.sun.management.internal.DiagnosticCommandImpl");
            Method instance = commands.getDeclaredMethod("getDiagnosticCommandMBean");
            Method execute = commands.getDeclaredMethod("executeDiagnosticCommand", String.class);
            instance.setAccessible(true);
            execute.setAccessible(true);
            execute.invoke(instance.invoke(null), command);
        } catch (ReflectiveOperationException | RuntimeException | LinkageError unsupported) {
            // These are all optional.
        }
    }
}
