package hangtime.study;

import hangtime.journal.Entry;
import hangtime.journal.Notebook;
import java.util.Optional;

/** One journal entry. Every change goes straight to the notebook, so there is nothing to lose by leaving. */
public record EntryPresenter(Notebook notebook, Entry entry) {
    /** Why a change that would make the entry this long cannot be made, if it cannot. */
    public Optional<String> refusalOf(int length) {
        return length > Entry.LONGEST
                ? Optional.of("That was not added: an entry holds up to 1 million characters.")
                : Optional.empty();
    }

    public void write(String text) {
        notebook.write(entry, text);
    }
}
