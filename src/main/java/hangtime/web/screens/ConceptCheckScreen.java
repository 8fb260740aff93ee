package hangtime.web.screens;

import hangtime.classroom.homework.SetAs;
import hangtime.course.ConceptCheck;
import hangtime.study.ConceptCheckPresenter;
import hangtime.text.Numbers;
import hangtime.web.dom.Icon;
import hangtime.web.dom.Tag;
import hangtime.web.dom.Widgets;
import hangtime.web.lesson.AnswerField;
import hangtime.web.lesson.TaskParts;
import hangtime.web.page.PageContext;
import hangtime.web.prose.Prose;
import java.util.ArrayList;
import java.util.List;

/** The concept check: the choice of round, its questions, and in the end its results. */
public final class ConceptCheckScreen {
    private final ConceptCheckPresenter check;
    private final Prose prose;
    private final Tag page = Tag.div("column");

    private ConceptCheckScreen(PageContext context, ConceptCheck written) {
        check = new ConceptCheckPresenter(written, context.notebook());
        prose = new Prose(context, written.page());
    }

    public static Tag of(PageContext context, ConceptCheck written) {
        ConceptCheckScreen screen = new ConceptCheckScreen(context, written);
        screen.check.watch(screen.check::stage, screen::show);
        return screen.page;
    }

    private void show(ConceptCheckPresenter.Stage stage) {
        Tag title = Widgets.heading(1, "Concept check").with("tabindex", -1);
        page.hold(title);
        switch (stage) {
            case CHOOSING -> offer();
            case BEFORE -> ask("Before the course");
            case AFTER -> ask("After the course");
            case RESULTS -> page.add(Widgets.heading(2, check.score())).add(questions());
        }
        title.reveal();
        title.focus();
    }

    private void offer() {
        String count = "%s, with one try at each. Guess if you do not know."
                .formatted(Numbers.counted(check.items().size(), "question"));
        Tag before = check.isTaken(ConceptCheck.Round.BEFORE) || check.beganWithOtherQuestions()
                ? Widgets.label(
                        Icon.CHECK,
                        "Done. Your answers are saved, and you will see how they went after the second time.",
                        "")
                : Widgets.row(Widgets.button("Start", () -> check.start(ConceptCheck.Round.BEFORE), "main"));
        page.add(
                prose.stack(check.introduction()),
                Widgets.card("", Widgets.heading(2, "Before the course"), Widgets.text("", count), before),
                Widgets.card(
                        "",
                        Widgets.heading(2, "After the course"),
                        Widgets.text("", "Leave this until your lessons are over, as it can be taken only once."),
                        Widgets.row(Widgets.button(
                                "I have finished the lessons", () -> check.start(ConceptCheck.Round.AFTER), ""))));
    }

    private void ask(String round) {
        List<Tag> questions = questions();
        Tag problem = Widgets.live("problem");
        Runnable finish = () -> check.finish().ifPresent(blank -> {
            problem.text("Question %d still needs an answer.".formatted(blank + 1));
            questions.get(blank).reveal();
            questions.get(blank).find("input, select").ifPresent(Tag::focus);
        });
        page.add(
                        Widgets.heading(2, round),
                        Widgets.text(
                                "aside",
                                "Answer every question, then press Finish. Nothing is marked or handed in until then."))
                .add(questions)
                .add(
                        Widgets.row(
                                Widgets.button("Finish", finish, "main"),
                                Widgets.button("Not now", check::leaveQuestions, "quiet")),
                        problem);
    }

    private List<Tag> questions() {
        List<Tag> cards = new ArrayList<>();
        for (ConceptCheckPresenter.Item item : check.items()) {
            String position = "QUESTION %d OF %d"
                    .formatted(cards.size() + 1, check.items().size());
            cards.add(Widgets.card(
                            "quiz",
                            TaskParts.heading(position, Icon.HELP_CIRCLE, item.quiz(), prose.lesson(), SetAs.NOT_SET),
                            prose.markdown(item.question().ask()),
                            item.question().key().accept(new AnswerField(item.answer(), prose, () -> {})),
                            TaskParts.problem(item.answer()),
                            TaskParts.feedback(item.answer(), prose))
                    .with("data-block", item.quiz().id()));
        }
        return cards;
    }
}
