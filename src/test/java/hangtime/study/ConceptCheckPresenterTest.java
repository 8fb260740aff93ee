package hangtime.study;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.course.ConceptCheck;
import java.io.IOException;
import java.nio.file.Files;
import java.util.OptionalInt;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ConceptCheckPresenterTest extends StudyTest {
    private ConceptCheckPresenter check;

    @BeforeEach
    void open() throws IOException {
        Files.writeString(folder.resolve("course.yml"), "title: T\nconcept-check: check.md\nlessons: [0.md]\n");
        Files.writeString(folder.resolve("check.md"), Fixtures.QUIZ + quiz("accept: [g, {answer: w, credit: 50%}]"));
        write("Text.");
        check = new ConceptCheckPresenter(context.course().conceptCheck().orElseThrow(), notebook);
    }

    private OptionalInt sit(ConceptCheck.Round round, String first, String second) {
        check.start(round);
        check.items().get(0).answer().enter(first);
        check.items().get(1).answer().enter(second);
        return check.finish();
    }

    @Test
    void nothingIsSavedUntilEveryQuestionHasAnAnswer() {
        assertThat(sit(ConceptCheck.Round.BEFORE, "Up", "")).hasValue(1);
        assertThat(check.items().get(1).answer().problem()).isEqualTo("Type an answer.");
        assertThat(answers()).isEmpty();
    }

    @Test
    void eachRoundIsTakenOnceAndOnlyTheSecondIsExplained() {
        sit(ConceptCheck.Round.BEFORE, "Up", "w");
        assertThat(check.items()).allMatch(item -> item.answer().feedback().isEmpty());
        sit(ConceptCheck.Round.BEFORE, "Down", "g");
        sit(ConceptCheck.Round.AFTER, "Down", "w");
        sit(ConceptCheck.Round.AFTER, "Down", "g");

        assertThat(answers()).containsExactly("Up", "w", "Down", "w");
        assertThat(check.score()).isEqualTo("After the course you had 1.5 of 2 right. Before it, you had 0.5.");
        assertThat(said(check.items().get(1).answer().feedback())).contains("Not this time", "**The answer:** g");
        assertThat(Review.queue(context.course(), notebook)).isEmpty();
    }
}
