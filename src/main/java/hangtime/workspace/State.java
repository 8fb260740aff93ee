package hangtime.workspace;

import hangtime.course.Course;
import hangtime.journal.Notebook;
import hangtime.journal.Opening;
import hangtime.journal.Profile;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Who is at the window. Work is shown only in {@link Working}. */
public sealed interface State {
    /** The work that this window has in memory for the last student, which may not all be saved. */
    default Optional<Notebook> held() {
        return Optional.empty();
    }

    /** Nobody's work has been opened yet, as during a talk that the window was started for. */
    record Starting() implements State {}

    /** Nobody works until someone says who they are. {@code held} is the work that there is a way back to. */
    record AskingWho(Optional<Notebook> held) implements State {
        public boolean cameFrom(Profile profile) {
            return held.filter(notebook -> notebook.belongsTo(profile)).isPresent();
        }

        /** Not to a profile that has gone. Work that is nobody's has no other way to be reached. */
        public boolean canGoBack(List<Profile> present) {
            return held.filter(notebook -> notebook.owner().isEmpty()).isPresent()
                    || present.stream().anyMatch(this::cameFrom);
        }

        /** Someone has to be left to choose. */
        public boolean canDeleteOneOf(List<Profile> present) {
            return present.size() > 1;
        }
    }

    /**
     * One student has the course open.
     *
     * @param named the lesson that was asked for, in place of the one where they left off
     * @param work starts reading the notebook when first asked, so that the first frame need not wait for SQLite
     */
    record Working(Opening opening, Optional<Course.Listing> named, Supplier<CompletableFuture<Notebook>> work)
            implements State {
        Working(Notebook notebook, Optional<Course.Listing> named) {
            this(notebook.opening(), named, () -> CompletableFuture.completedFuture(notebook));
        }

        public Notebook notebook() {
            return work.get().join();
        }

        /** The student, if others use the folder too, and so their name has to be in view. */
        public Optional<Profile> nameToShow() {
            return opening.shared() ? notebook().owner() : Optional.empty();
        }

        @Override
        public Optional<Notebook> held() {
            return Optional.of(notebook());
        }
    }

    /** The work is closed while the file changes under it. */
    record Changing(Optional<Notebook> held) implements State {}
}
