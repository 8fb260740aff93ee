package hangtime.ui.classroom;

import hangtime.course.Block;
import hangtime.course.ConceptCheck;
import hangtime.course.task.Quiz;
import hangtime.journal.Attempt;
import hangtime.journal.Notebook;
import hangtime.journal.Sittings;
import hangtime.text.BadInputException;
import hangtime.text.Numbers;
import hangtime.ui.lesson.UnmarkedQuestion;
import hangtime.ui.prose.Prose;
import hangtime.ui.widgets.Lifetime;
import hangtime.ui.widgets.ScreenContext;
import hangtime.ui.widgets.Scroller;
import hangtime.ui.widgets.Sections;
import hangtime.ui.widgets.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;

/** Asks the concept check once before the course and once after it. Only the second time are the answers explained. */
public final class ConceptCheckScreen {
    private final Notebook notebook;
    private final ConceptCheck check;
    private final Prose prose;
    private final Scroller page = new Scroller();

    public ConceptCheckScreen(ScreenContext context, Lifetime lifetime) {
        notebook = context.notebook();
        check = context.course().conceptCheck().orElseThrow();
        prose = new Prose(context, check.page(), lifetime, block -> new Region());
        page.setAccessibleText("Concept check");
        showStanding();
    }

    public Scroller root() {
        return page;
    }

    private void showStanding() {
        if (Sittings.isTaken(check, ConceptCheck.Round.AFTER, notebook)) {
            showResults();
            return;
        }
        boolean begun = Sittings.isTaken(check, ConceptCheck.Round.BEFORE, notebook);
        Node before = begun
                ? Widgets.label(
                        "Done. Your answers are saved, and you will see how they went after the second time.",
                        Feather.CHECK)
                : Widgets.button("Start", () -> ask(ConceptCheck.Round.BEFORE), "main");
        before.setId("before");
        Button after = Widgets.button("I have finished the lessons", () -> ask(ConceptCheck.Round.AFTER));
        after.setId("after");
        List<Block> introduction = check.page().blocks().stream()
                .takeWhile(block -> !(block instanceof Block.TaskBlock))
                .toList();
        lay(List.of(Sections.titled(
                "Concept check",
                prose.stack(introduction),
                Sections.card(
                        "Before the course",
                        Widgets.label(Numbers.counted(check.questions().size(), "question")
                                + ", with one go at each. Guess if you do not know."),
                        before),
                Sections.card(
                        "After the course",
                        Widgets.label(
                                "The same questions again. Leave this until your lessons are over, as it can be taken only once."),
                        after))));
    }

    private void ask(ConceptCheck.Round round) {
        List<UnmarkedQuestion> questions = questions();
        Label problem = Widgets.message("problem");
        Button finish = Widgets.button("Finish", () -> finish(round, questions, problem), "main");
        List<Node> blocks = new ArrayList<>(List.of(Sections.titled(
                round == ConceptCheck.Round.BEFORE ? "Before the course" : "After the course",
                Widgets.label("Answer every question, then press Finish. Nothing is saved until then.", "aside"))));
        questions.forEach(question -> blocks.add(Sections.slot(question)));
        blocks.add(Sections.slot(Widgets.row(finish, Widgets.button("Not now", this::showStanding, "quiet")), problem));
        lay(blocks);
    }

    private void finish(ConceptCheck.Round round, List<UnmarkedQuestion> questions, Label problem) {
        List<Optional<String>> answers =
                questions.stream().map(UnmarkedQuestion::answer).toList();
        int blank = answers.indexOf(Optional.empty());
        if (blank >= 0) {
            problem.setText("Question " + (blank + 1) + " still needs an answer.");
            page.goTo(blank + 1);
            return;
        }
        for (int i = 0; i < answers.size(); i++) {
            Quiz quiz = check.questions().get(i);
            String answer = answers.get(i).orElseThrow();
            notebook.addAttempt(
                    Sittings.placeOf(quiz, round),
                    seed(quiz),
                    answer,
                    quiz.pose(seed(quiz)).mark(answer).correct());
        }
        showStanding();
    }

    private void showResults() {
        List<UnmarkedQuestion> questions = questions();
        List<Node> blocks = new ArrayList<>();
        double before = 0;
        double after = 0;
        for (int i = 0; i < questions.size(); i++) {
            Quiz quiz = check.questions().get(i);
            after += questions
                    .get(i)
                    .reveal(first(quiz, ConceptCheck.Round.AFTER)
                            .map(Attempt::answer)
                            .orElse(""));
            before += first(quiz, ConceptCheck.Round.BEFORE)
                    .map(attempt -> credit(quiz, attempt))
                    .orElse(0.0);
            blocks.add(Sections.slot(questions.get(i)));
        }
        String then = Sittings.isTaken(check, ConceptCheck.Round.BEFORE, notebook)
                ? " Before it, you had " + Numbers.brief(before) + "."
                : "";
        blocks.add(
                0,
                Sections.titled(
                        "Concept check",
                        Widgets.label(
                                "After the course you had " + Numbers.brief(after) + " of " + questions.size()
                                        + " right." + then,
                                "card-heading")));
        lay(blocks);
    }

    /** Marked again, as the second sitting and the class report are, so that partial credit counts in both. */
    private static double credit(Quiz quiz, Attempt attempt) {
        try {
            return quiz.pose(attempt.seed()).mark(attempt.answer()).credit();
        } catch (BadInputException changedSince) {
            return 0;
        }
    }

    private Optional<Attempt> first(Quiz quiz, ConceptCheck.Round round) {
        return notebook.history(Sittings.placeOf(quiz, round)).stream().findFirst();
    }

    /** A question has the same numbers both times. */
    private long seed(Quiz quiz) {
        return first(quiz, ConceptCheck.Round.AFTER)
                .or(() -> first(quiz, ConceptCheck.Round.BEFORE))
                .map(Attempt::seed)
                .orElseGet(() -> notebook.seed(Sittings.placeOf(quiz, ConceptCheck.Round.BEFORE)));
    }

    private List<UnmarkedQuestion> questions() {
        List<UnmarkedQuestion> questions = new ArrayList<>();
        for (Quiz quiz : check.questions()) {
            questions.add(new UnmarkedQuestion(
                    "QUESTION " + (questions.size() + 1) + " OF "
                            + check.questions().size(),
                    quiz.pose(seed(quiz)),
                    prose));
            questions.get(questions.size() - 1).setId(quiz.id());
        }
        return questions;
    }

    private void lay(List<Node> blocks) {
        page.blocks().setAll(blocks);
        page.goTo(0);
        page.requestFocus();
    }
}
