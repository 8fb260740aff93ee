package hangtime.course.files;

import java.util.List;

/** A guess at what an author meant: the mistake in words, and the whole text without it. */
record Rewrite(String mistake, List<String> text, Proof proof) {
    /** What must be shown before the guess is offered, if other mistakes still keep the text from being read. */
    enum Proof {
        /** It is a mistake wherever it stands, even if the reader complains of something else first. */
        NONE,
        /** The mistake is plain to see, so it is enough that the complaint changes. */
        COMPLAINT_CHANGES,
        /** The reader must have nothing to say about the new lines. */
        LINES_PASS,
        /** The same, for a line with no key that has been moved. */
        ITEM_PASSES,
        /** The reader must also be seen to look at the key in its new place. */
        KEY_IS_READ;

        boolean isPlainToSee() {
            return this == NONE || this == COMPLAINT_CHANGES;
        }

        boolean isForAMove() {
            return this == ITEM_PASSES || this == KEY_IS_READ;
        }
    }
}
