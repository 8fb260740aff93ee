package hangtime.study;

import java.util.function.Supplier;

/**
 * One press of the clicker. Going back to a step plays it again, so it must not depend on which came before.
 *
 * @param label what the press that leads to it does
 */
record SlideStep(String label, Runnable play, Supplier<SlideContent> content) {
    SlideStep(String label, Supplier<SlideContent> content) {
        this(label, () -> {}, content);
    }
}
