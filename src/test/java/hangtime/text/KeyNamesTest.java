package hangtime.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyNamesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Run (Ctrl+Enter)           | Run (⌘Enter)
            Check (Ctrl+Shift+Enter)   | Check (⇧⌘Enter)
            Add Ctrl for its other end | Add ⌘ for its other end
            Back (Alt+←)               | Back (⌥←)
            Alt undoes                 | ⌥ undoes
            Altitude                   | Altitude
            Ctrl+Space                 | Ctrl+Space
            """)
    void aMacHasItsOwnNamesForKeys(String words, String onAMac) {
        assertThat(KeyNames.onAMac(words)).isEqualTo(onAMac);
    }
}
