package hangtime.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A second Run in the code lab against the JDK's own launcher, and the frames that a key takes to show. */
final class LabBenchmark {
    private static final int ROUNDS = 7;

    private LabBenchmark() {}

    static void run(Report report) throws IOException, InterruptedException {
        Path home = Child.newHome();
        List<Double> launches = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            launches.add(launch(home));
        }
        try (Child child = new Child(home, List.of(), LabProbe.class)) {
            report.add("Second Run, or java Solution.java", "ms", child.nextNumber(), Report.median(launches), 0.25);
            double builtIn = child.nextNumber();
            report.add("Frames from key to move, or built-in's + 1", "fr", child.nextNumber(), builtIn + 1, 1);
        }
    }

    /** The same code as the probe runs, with just enough round it to take one step. */
    private static double launch(Path folder) throws IOException, InterruptedException {
        Path file = Files.writeString(folder.resolve("Solution.java"), """
                import hangtime.lab.api.*;
                public class Solution {
                    static final double GRAVITY = 1750, JUMP_SPEED = 700;
                    %s
                    public static void main(String[] args) {
                        new Solution().step(new Body(0, 0, java.util.List.of()), new Buttons(), 1.0 / 120);
                    }
                }
                """.formatted(LabProbe.CODE));
        long began = System.nanoTime();
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        "target/classes",
                        file.toString())
                .inheritIO()
                .start();
        if (java.waitFor() != 0) {
            throw new IOException("java Solution.java failed.");
        }
        return (System.nanoTime() - began) / 1e6;
    }
}
