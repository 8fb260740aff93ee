package hangtime.study;

import java.util.function.Supplier;

/**
 * One press of the clicker. Going back to a step plays it again, so it must not depend on which came before.
 *
 * @param wording what the press that leads to it does
 */
record SlideStep(Supplier<String> wording, Runnable play, Supplier<SlideContent> content) {
    SlideStep(String label, Runnable play, Supplier<SlideContent> content) {
        this(() -> label, play, content);
    }

    SlideStep(String label, Supplier<SlideContent> content) {
        this(label, () -> {}, content);
    }

    /** A step that depends on what the room has done by the time that it is reached. */
    static SlideStep whichever(Supplier<SlideStep> step) {
        return new SlideStep(
                () -> step.get().label(),
                () -> step.get().play().run(),
                () -> step.get().content().get());
    }

    String label() {
        return wording.get();
    }
}
