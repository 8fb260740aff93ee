package hangtime.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hangtime.text.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextDecoderTest {
    @ParameterizedTest
    @CsvSource({"UTF-8, false", "UTF-8, true", "UTF-16LE, true", "UTF-16BE, true", "windows-1252, false"})
    void anAccentIsReadWhereverItStands(String charset, boolean marked) {
        for (String text : List.of("", "a", "é", "ÿ€", "Zoë", "plain words, then é", "É, then plain words")) {
            assertThat(TextDecoder.decode(((marked ? "\uFEFF" : "") + text).getBytes(Charset.forName(charset))))
                    .isEqualTo(text);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE", "X-UTF-32LE-BOM", "X-UTF-32BE-BOM"})
    void anEncodingThatIsNotReadIsNamedWithTheCure(String charset) {
        assertThatThrownBy(() -> TextDecoder.decode("# Café".getBytes(Charset.forName(charset))))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(charset.contains("32") ? "UTF-32" : "UTF-16", "Save it as text, in UTF-8");
    }

    @Test
    void aLargeFileInUtf8IsReadWhereverItsFirstAccentStands() throws IOException {
        for (int past = -8; past <= 1; past++) {
            String text = " ".repeat((1 << 20) + past) + "€uro";
            StringWriter read = new StringWriter();
            TextDecoder.reader(new ByteArrayInputStream(text.getBytes(UTF_8))).transferTo(read);
            assertThat(read.toString().strip()).isEqualTo("€uro");
        }
    }
}
