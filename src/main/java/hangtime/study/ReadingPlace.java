package hangtime.study;

import hangtime.course.Block;
import hangtime.course.Lesson;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds a reader's place again in a lesson that has been edited. Places count from the title, as on the page. */
public final class ReadingPlace {
    private ReadingPlace() {}

    /** Goes by the block at the top of the screen or, if that is the one that changed, by the nearest above it. */
    public static double follow(double place, Lesson before, Lesson after) {
        List<String> marks = after.blocks().stream().map(ReadingPlace::of).toList();
        for (int index = Math.min((int) place, before.size()) - 1; index >= 0; index--) {
            int was = index;
            String mark = of(before.block(was));
            Optional<Integer> now = IntStream.range(0, marks.size())
                    .filter(candidate -> marks.get(candidate).equals(mark))
                    .boxed()
                    .min(Comparator.comparingInt(candidate -> Math.abs(candidate - was)));
            if (now.isPresent()) {
                return place + now.get() - was;
            }
        }
        return place;
    }

    private static String of(Block block) {
        return block.getClass().getName() + " "
                + (block instanceof Block.TaskBlock held ? held.task().id() : block.words());
    }
}
