package hangtime.web.homework;

import hangtime.classroom.handin.Contents;
import hangtime.classroom.handin.GameChoice;
import hangtime.classroom.handin.HandIn;
import hangtime.classroom.handin.HandInWriter;
import hangtime.classroom.homework.Standing;
import hangtime.journal.Chapter;
import hangtime.journal.Entry;
import hangtime.journal.Portfolio;
import hangtime.journal.StudentName;
import hangtime.journal.Work;
import hangtime.study.Signing;
import hangtime.text.BadInputException;
import hangtime.web.dom.Dialog;
import hangtime.web.dom.Files;
import hangtime.web.dom.Icon;
import hangtime.web.dom.Tag;
import hangtime.web.dom.Widgets;
import hangtime.web.page.PageContext;
import hangtime.web.scorm.WorkElsewhere;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Shows a student what their hand-in will hold, and lets them choose which journal entries and which game go in. */
public final class HandInScreen {

    private final PageContext context;
    private final WorkElsewhere elsewhere;
    private final Standing homework;
    private final Signing signing;
    private final Portfolio work;
    private final Set<String> ticked = new HashSet<>();
    private final Tag name = Widgets.field("Your full name").with("placeholder", "Your first name and family name");
    private final Tag game = Tag.of("select", "").named("The game to put in");
    private final Tag missing = Tag.div("callout tone-warning");
    private final Tag total = Widgets.text("aside", "");
    private final Tag problem = Widgets.live("problem");
    private final Tag outcome = Widgets.live("strong");

    private HandInScreen(PageContext context, WorkElsewhere elsewhere) {
        this.context = context;
        this.elsewhere = elsewhere;
        homework = new Standing(context.course(), context.notebook());
        signing = context.workspace().signing(() -> context.workspace().askWho(problem::text));
        work = context.notebook().portfolio().following(context.course());
    }

    public static Tag of(PageContext context, WorkElsewhere elsewhere) {
        return new HandInScreen(context, elsewhere).page();
    }

    private Tag page() {
        Work own = work.courses().get(0);
        name.setValue(
                signing.suggestion().isEmpty()
                                && StudentName.of(context.workspace().name()).isGiven()
                        ? context.workspace().name()
                        : signing.suggestion());
        name.on("input", () -> {
            signing.typed(name.value());
            recount();
        });
        Tag form = Widgets.card(
                "",
                Widgets.heading(2, "Your name"),
                name.onEnter(this::save),
                games(GameChoice.in(own)),
                missing,
                problem,
                total,
                Widgets.row(Widgets.button(Icon.SEND, "Download the hand-in", this::save, "main")),
                outcome);
        Tag purpose = Widgets.text("", homework.purpose());
        Tag page =
                Tag.div("column", Widgets.heading(1, "Hand in"), purpose, form, answers(own), journal(own), moving());
        recount();
        return page;
    }

    private Tag games(List<GameChoice> games) {
        game.add(Tag.of("option", "").with("value", "").text("No game")).on("change", this::recount);
        games.forEach(
                one -> game.add(Tag.of("option", "").with("value", one.id()).text(one.name())));
        context.notebook()
                .preference(GameChoice.PREFERENCE)
                .filter(chosen -> games.stream().anyMatch(one -> one.id().equals(chosen)))
                .ifPresent(game::setValue);
        return game.on("change", () -> context.notebook().setPreference(GameChoice.PREFERENCE, game.value()))
                .show(!games.isEmpty());
    }

    private Tag answers(Work own) {
        Map<String, String> lessons = Contents.byLesson(context.course(), own);
        String note = own.history().isEmpty()
                ? "You have not answered anything in the lessons yet."
                : "Every try goes in, with when you made it.";
        Tag card =
                Widgets.card("", Widgets.heading(2, "Answers and code from the lessons"), Widgets.text("aside", note));
        lessons.forEach((title, what) -> card.add(Tag.div("", Widgets.typed("strong", title), Widgets.text("", what))));
        return card;
    }

    private Tag journal(Work own) {
        List<Chapter> chapters = Chapter.of(context.course(), own.writtenEntries(), "");
        Tag card = Widgets.card(
                "",
                Widgets.heading(2, "Journal"),
                Widgets.text(
                        "aside",
                        chapters.isEmpty() ? "Your journal is empty." : "Only the entries that you tick go in."));
        chapters.forEach(chapter -> card.add(Widgets.heading(3, chapter.title()))
                .add(chapter.entries().stream().map(this::choice).toList()));
        return card;
    }

    private Tag choice(Entry entry) {
        Consumer<Boolean> tick = chosen -> {
            ticked.remove(entry.id());
            ticked.addAll(chosen ? Set.of(entry.id()) : Set.of());
        };
        tick.accept(entry.isSharedByDefault());
        return Tag.div(
                "shared-entry",
                Widgets.tickBox(entry.heading(), entry.isSharedByDefault(), tick.andThen(any -> recount())),
                Widgets.typed("aside", entry.preview()));
    }

    private Tag moving() {
        Tag said = Widgets.live("strong");
        Runnable copy = () -> {
            Portfolio all = context.workspace().portfolio();
            try {
                said.text(download(HandIn.fullCopy(all, all.knownAs(), Instant.now())));
            } catch (BadInputException tooLarge) {
                said.text(tooLarge.reason());
            }
        };
        return Widgets.card(
                "",
                Widgets.heading(2, "Copies and feedback"),
                Widgets.text(
                        "",
                        "Your work is kept in this browser only. A guest or private window forgets it when it closes, and so does clearing the browser's data."),
                Widgets.text(
                        "",
                        "A full copy holds everything, private notes too, and opens in another browser or in the Hangtime app. Opening one adds to what is here."),
                Widgets.row(
                        Widgets.button(Icon.DOWNLOAD, "Download a full copy", copy, ""),
                        Widgets.button(
                                Icon.UPLOAD,
                                "Open a copy, or feedback…",
                                () -> Arrivals.choose(context, said::text),
                                "")),
                said);
    }

    private HandIn handIn(String signed) {
        return HandIn.forTeacher(
                work, signed, entry -> ticked.contains(entry.id()), Optional.of(game.value()), Instant.now());
    }

    private void recount() {
        // A file that was saved before this change is no longer the one to give.
        outcome.text("");
        problem.text("");
        HandIn going = handIn(work.profile().name());
        total.text("It will hold %s.".formatted(Contents.summary(going)));
        List<String> lacks = new ArrayList<>(elsewhere.warning().stream().toList());
        context.site()
                .homework()
                .ifPresent(any -> lacks.addAll(
                        homework.missingFrom(going.portfolio().courses().get(0))));
        missing.hold(Widgets.label(Icon.ALERT_TRIANGLE, "BEFORE YOU HAND IN", "kicker"))
                .add(lacks.stream().map(sentence -> Widgets.text("", sentence)).toList())
                .add(Widgets.text("aside", "You can still download it as it is."))
                .show(!lacks.isEmpty());
    }

    private void save() {
        tryTo(() -> {
            HandIn handIn = handIn(name.value());
            String signed = handIn.student().name();
            signing.someoneOtherThan(signed).ifPresentOrElse(owner -> askWhose(owner, handIn), () -> sign(handIn));
        });
    }

    private void askWhose(String owner, HandIn handIn) {
        Dialog.Answer mine = new Dialog.Answer("It is my work", () -> tryTo(() -> sign(handIn)));
        Dialog.ask(
                "This is %s’s work".formatted(owner),
                "You have typed another name. If you are not %s, these answers are not yours.".formatted(owner),
                context.workspace().isOnPlatform()
                        ? new Dialog.Answer[] {mine}
                        : new Dialog.Answer[] {new Dialog.Answer("Switch student", signing::openProfiles), mine});
    }

    private void sign(HandIn handIn) {
        signing.sign(handIn.student().name());
        HandIn noted =
                elsewhere.notedIn(handIn, context.course().listings().get(0).id());
        outcome.text("%s Give that file to your teacher.".formatted(download(noted)));
        context.site()
                .homework()
                .flatMap(set -> homework.given().find(set.id()))
                .ifPresent(homework.given()::noteHandedIn);
    }

    private String download(HandIn handIn) {
        return Files.download(
                handIn.fileName(),
                HandInWriter.bytes(
                        handIn.withTasks(context.course().id(), context.site().marked())));
    }

    private void tryTo(Runnable action) {
        try {
            action.run();
        } catch (BadInputException refused) {
            problem.text(refused.reason());
            name.focus();
        }
    }
}
