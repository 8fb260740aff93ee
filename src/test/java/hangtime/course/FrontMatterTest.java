package hangtime.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FrontMatterTest {
    @ParameterizedTest
    @ValueSource(strings = {"Id: falling", "ID: falling", "Title: Falling"})
    void aKeyThatAWordProcessorCapitalisedIsNotPassedOverInSilence(String line) {
        assertThat(FrontMatter.of("---\n" + line + "\n---\nText").warnings())
                .singleElement()
                .asString()
                .contains("small letters");
        assertThat(FrontMatter.of("---\n" + line.toLowerCase(Locale.ROOT) + "\n---\nText")
                        .warnings())
                .isEmpty();
    }
}
