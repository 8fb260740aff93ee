package hangtime.ui.shell;

import hangtime.classroom.handin.HandIn;
import hangtime.classroom.handin.HandInWriter;
import hangtime.journal.Chapter;
import hangtime.journal.Portfolio;
import hangtime.store.Backup;
import hangtime.store.DataFolder;
import hangtime.store.Recovery;
import hangtime.text.BadInputException;
import hangtime.text.Numbers;
import hangtime.ui.journal.JournalScreen;
import hangtime.ui.widgets.FileDialogs;
import hangtime.ui.widgets.SaveAs;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;

/** Restores backups and changes the data folder. The student's work is closed meanwhile, and opened again after. */
final class SavedWork {
    private final App app;
    private final DataFolder dataFolder;
    private final Recovery rescue;

    SavedWork(App app, DataFolder dataFolder) {
        this.app = app;
        this.dataFolder = dataFolder;
        rescue = new Recovery(app.store());
    }

    Recovery rescue() {
        return rescue;
    }

    void restore(List<Backup> backups) {
        app.reopenAfter(
                () -> rescue.restore(backups),
                added -> added == 0
                        ? "Everything in the backup was already here."
                        : Numbers.counted(added, "piece") + " of work came back from the backup.",
                "The backup was not restored: ");
    }

    void chooseFolder() {
        FileDialogs.folder(app.stage(), "Choose where work is saved").ifPresent(this::moveTo);
    }

    void moveTo(Path folder) {
        Path old = app.store().folder();
        app.reopenAfter(
                () -> rescue.moveTo(folder),
                whole -> {
                    dataFolder.remember(folder);
                    return "Work is now saved in " + folder + "."
                            + (whole
                                    ? ""
                                    : " Only what this window had opened was copied, since " + old
                                            + " could not be read. Any other work is still there.");
                },
                "Work cannot be saved in " + folder + ": ");
    }

    /** It comes from memory, so it holds whatever could not be saved. */
    Optional<SaveAs.Outcome> saveCopy() {
        Portfolio work = app.notebook().join().portfolio();
        HandIn copy = HandIn.fullCopy(work, work.profile().name(), Instant.now());
        try {
            return SaveAs.ask(app.stage(), copy.fileName(), () -> HandInWriter.bytes(copy));
        } catch (BadInputException tooLarge) {
            return JournalScreen.export(app.context((lesson, anchor) -> {}), app.stage());
        }
    }

    static String dateOf(Backup backup) {
        return Chapter.date(backup.made(), ZoneId.systemDefault());
    }
}
