package hangtime.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import hangtime.course.Glossary;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The built-in glossary. It quotes no measured figure, so none can drift from the simulators. */
class GlossaryFactsTest {
    private final List<Glossary.Term> terms =
            Page.COURSE.glossary().orElseThrow().terms();

    @Test
    void theTermsAreInAlphabeticalOrderAndEachDefinitionIsShort() {
        assertThat(terms).extracting(Glossary.Term::name).isSortedAccordingTo(String.CASE_INSENSITIVE_ORDER);
        assertThat(terms).allMatch(term -> term.words().split(" ", -1).length <= 55);
    }

    @Test
    void noFigureIsQuotedBeyondTheSmallWholeNumbersOfFormulas() {
        assertThat(terms).noneMatch(term -> term.words().matches(".*([3-9]|\\d\\.?\\d).*"));
    }
}
