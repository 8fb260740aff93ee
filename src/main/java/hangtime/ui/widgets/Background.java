package hangtime.ui.widgets;

import hangtime.io.Failures;
import hangtime.text.BadInputException;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;

/** Does slow work off the JavaFX thread, and brings its result back. */
public final class Background {
    private Background() {}

    /** Bad input, in the work or in what follows it, goes to {@code refused} as a sentence. Any other failure is thrown on the JavaFX thread. */
    public static <T> void run(Supplier<T> work, Consumer<T> done, Consumer<String> refused) {
        after(CompletableFuture.supplyAsync(work), done, refused);
    }

    /** The same, for work that is already under way. */
    public static <T> void after(CompletableFuture<T> work, Consumer<T> done, Consumer<String> refused) {
        whenDone(work, (result, failure) -> {
            try {
                if (failure != null) {
                    throw failure.getCause() instanceof BadInputException bad
                            ? bad
                            : new IllegalStateException(failure);
                }
                done.accept(result);
            } catch (BadInputException bad) {
                refused.accept(bad.reason());
            }
        });
    }

    /** For a caller that has something to tidy or to say after any failure. One of the two values is null. */
    public static <T> void whenDone(CompletableFuture<T> work, BiConsumer<T, Throwable> ended) {
        var unused = work.whenComplete((result, failure) -> Platform.runLater(() -> ended.accept(result, failure)));
    }

    /** Puts a failure from {@link #whenDone} into words. */
    public static String reasonFor(Throwable failure) {
        return failure.getCause() instanceof BadInputException bad ? bad.reason() : Failures.describe(failure);
    }
}
