package hangtime.ui.shell;

import hangtime.journal.Merge;
import hangtime.ui.classroom.ConceptCheckScreen;
import hangtime.ui.classroom.HandInScreen;
import hangtime.ui.classroom.ReportScreen;
import hangtime.ui.paper.PrintDialog;

/** Opens the screens that pass work between a student and a teacher. */
final class ClassScreens {
    private final Shell shell;
    private final App app;
    private final ReportScreen.Choices reportChoices = new ReportScreen.Choices();

    ClassScreens(Shell shell, App app) {
        this.shell = shell;
        this.app = app;
    }

    void handIn() {
        shell.openScreen("Hand in", (desk, lifetime) -> new HandInScreen(desk, app.store(), this::merged));
    }

    void conceptCheck() {
        // A reload may have taken the check away since its key was bound.
        if (shell.desk().course().hasConceptCheck()) {
            shell.openScreen("Concept check", (desk, lifetime) -> new ConceptCheckScreen(desk, lifetime).root());
        }
    }

    void report() {
        shell.openScreen("Class report", (desk, lifetime) -> new ReportScreen(desk, reportChoices, lifetime));
    }

    void print() {
        PrintDialog.show(shell.desk(), shell.lesson(), app.stage());
    }

    private void merged(Merge.Outcome outcome) {
        app.enterAs(outcome.profile());
        app.courses().news().say(outcome.describe());
    }
}
