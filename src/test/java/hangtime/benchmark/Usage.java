package hangtime.benchmark;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/** What this process takes of the computer. */
final class Usage {
    private static final Duration WATCHED = Duration.ofSeconds(8);
    private static final Duration SETTLING = Duration.ofSeconds(2);

    private Usage() {}

    static double residentMegabytes() throws IOException {
        Process ps = new ProcessBuilder(
                        "ps",
                        "-o",
                        "rss=",
                        "-p",
                        String.valueOf(ProcessHandle.current().pid()))
                .start();
        return Double.parseDouble(new String(ps.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip())
                / 1024;
    }

    /** The most that is resident at any of the looks, of which there are ten a second. */
    static double peakMegabytesDuring(Runnable work) throws IOException, InterruptedException {
        CompletableFuture<Void> working = CompletableFuture.runAsync(work);
        double peak = 0;
        while (!working.isDone()) {
            peak = Math.max(peak, residentMegabytes());
            Thread.sleep(100);
        }
        working.join();
        return peak;
    }

    /** What is left after a full collection. The second one takes whatever the first left for a cleaner. */
    static double heapMegabytes() {
        System.gc();
        System.gc();
        return (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) / 1048576.0;
    }

    /** The processor time of all of its threads, over eight seconds. */
    static double percentOfACore() throws InterruptedException {
        Thread.sleep(SETTLING.toMillis());
        Duration before = processorTime();
        Thread.sleep(WATCHED.toMillis());
        return 100.0 * processorTime().minus(before).toMillis() / WATCHED.toMillis();
    }

    /** Returns after a second in which the process has done next to nothing. */
    static void awaitRest() throws InterruptedException {
        Duration before;
        do {
            before = processorTime();
            Thread.sleep(1000);
        } while (processorTime().minus(before).toMillis() > 50);
    }

    private static Duration processorTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }
}
