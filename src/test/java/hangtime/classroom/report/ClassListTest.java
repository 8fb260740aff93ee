package hangtime.classroom.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClassListTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Sam One\nZoë Two\n",
                "one, sam\r\nTWO, ZOE\r\n\r\n",
                "Name\nOne, Sam\nTwo, Zoë",
                "1. Sam One\n2. Zoë\u00a0Two",
                "ID,Name,Email\n7,\"One, Sam\",a@example.org\n8,Zoë Two,b@example.org",
                "sep=;\nClass 9B;;\n\nFirst name;Surname;Group\nSam;One;Red\nZoë;Two;Blue\n;;",
                "Name;Vorname\nOne;Sam\nTwo;Zoë",
                "Student\tMark\nOne, Sam\t1,5\nTwo, Zoë\t2,5",
                "```\nName\n-----\nSam One\nZoë Two\n```",
                "101,Sam,One\n102,Zoë,Two"
            })
    void aListReadsTheSameHoweverItWasSaved(String text) {
        ClassList list = ClassList.parse(text);
        assertThat(list.names()).hasSize(2);
        assertThat(list.call(List.of("Zoe Two", "Sam One"))).isEqualTo(new ClassList.Register(List.of(), List.of()));
    }

    @Test
    void eachHandInAnswersForOneName() {
        assertThat(ClassList.parse("Sam One\nSam One\nSam Middle Two\nSam Three")
                        .call(List.of("sam one", "Sam Two", "Sam")))
                .isEqualTo(new ClassList.Register(List.of("Sam One", "Sam Three"), List.of("Sam")));
    }

    @Test
    void aWorkbookOrAnOpenQuoteIsRefusedWithItsCause(@TempDir Path folder) throws IOException {
        Path book = Files.writeString(folder.resolve("class.xlsx"), "PK\3\4....");
        assertThatThrownBy(() -> ClassList.read(book))
                .hasMessageContaining("class.xlsx")
                .hasMessageContaining("Save it as CSV");
        Path open = Files.writeString(folder.resolve("class.csv"), "Name\nA B\n\"C D\nE F");
        assertThatThrownBy(() -> ClassList.read(open))
                .hasMessageContaining("class.csv:3")
                .hasMessageContaining("quotation mark");
    }
}
