package hangtime.classroom.classlist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hangtime.classroom.report.ClassList;
import hangtime.journal.StudentName;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ListReadingTest {
    private static final List<String> ADA = List.of("Ada Lovelace");

    private static ListReading read(String text, String... handedIn) {
        return ListReading.guess(Sheet.parse(text), List.of(handedIn));
    }

    private static Sheet exported(String file) throws URISyntaxException {
        return Sheet.read(Path.of(ListReadingTest.class.getResource(file).toURI()));
    }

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
                "101,Sam,One\n102,Zoë,Two",
                "Sam One\nTwo, Zoë",
                "Student Name\nSam One\nZoë Two",
                "Class 9B\nSam One\nZoë Two",
                "Oppilas\nSam One\nZoë Two",
                "Etunimi;Sukunimi;Sähköposti\nSam;One;a@example.org\nZoë;Two;b@example.org",
                "Имя,Фамилия,Индивидуальный номер\nSam,One,7\nZoë,Two,",
                "Login,Klasse,Schüler,Nr\nsam,Blau,Sam One,1\nzoe,Blau,Zoë Two,2",
                "Last Name,First Name,Email Address,Jump\nDate,,,7-Dec\nPoints,,,100\nOne,Sam,a@example.org,\nTwo,Zoë,b@example.org,80\nClass average,,,80",
                "No,Pupil,Mark\n1,Sam One,absent\n2,Zoë Two,7\n,Average,7",
                "Oppilas,,Tiedot,\nEtunimi,Sukunimi,Pisteet,Posti\nSam,One,1,a@example.org\nZoë,Two,2,b@example.org\nYhteensä,,3,",
                "Class List: 9B\nSurname Forename,Reg,Born\nONE Sam,9B,1 May 2012\nTWO Zoë,9B,2 May 2012\nMales: 1 Females: 1,,",
                "Last Name\tFirst Name\tUsername\nOne\tSam\tsone\nThree_PreviewUser\tJo\tjthree_previewuser\nTwo\tZoë\tztwo",
                "Nr;Naam\n1;Sam One\nNr;Naam\n2;Zoë Two",
                "LastName,FirstName,ID,SIS Login ID,Section\n    Points Possible,,,,\nOne,Sam,1,s,9B\nTwo,Zoë,2,z,9B\nprueba,Estudiante de,3,0123456789abcdef0123456789abcdef01234567,9B"
            })
    void aListReadsTheSameHoweverItWasSaved(String text) {
        for (ListReading reading : List.of(read(text), read(text, "Sam One"), read(text, "Zoe Two", "Sam One"))) {
            assertThat(reading.names())
                    .map(StudentName::of)
                    .containsExactly(StudentName.of("Sam One"), StudentName.of("Zoe Two"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"canvas.csv", "moodle-en.csv", "moodle-es.csv", "moodle-worksheet-en.csv"})
    void aPlatformsExportHasItsOneStudentWhetherOrNotSheHandedIn(String file) throws URISyntaxException {
        for (List<String> handedIn : List.of(ADA, List.<String>of(), List.of("Student", "Somebody Else"))) {
            assertThat(ListReading.guess(exported(file), handedIn).names())
                    .map(StudentName::of)
                    .containsExactly(StudentName.of("Ada Lovelace"));
        }
    }

    @Test
    void idsUnderTheHeadingStudentAreNotNames() throws URISyntaxException {
        for (List<String> handedIn : List.of(ADA, List.<String>of())) {
            assertThat(ListReading.guess(exported("student-id.csv"), handedIn).names())
                    .containsExactly("Grace Hopper", "Alan Turing", "Ada Lovelace");
        }
    }

    @Test
    void theHandInsTellStudentsFromTheirParents() {
        String list = "Contact,Id,Given,Form,Family\nAnne Byron,1,Ada,Red,Lovelace\nSara Turing,2,Alan,Red,Turing";
        assertThat(read(list, "Lovelace Ada").names()).containsExactly("Ada Lovelace", "Alan Turing");
    }

    @Test
    void aNameInTwoColumnsMatchesOneWrittenWithNoSpace() {
        ListReading reading = read("番号,姓,名,ふりがな\n1,湯川,秀樹,ゆかわひでき\n2,朝永,振一郎,ともながしんいちろう", "湯川秀樹");
        assertThat(new ClassList(reading.names()).call(List.of("湯川秀樹")))
                .isEqualTo(new ClassList.Register(List.of("朝永 振一郎"), List.of()));
    }

    @Test
    void twoSurnamesStayWithTheirFirstName() {
        String list = "Apellidos;Nombre;Grupo\nRamón y Cajal;Santiago;4A\nOchoa de Albornoz;Severo;4A";
        assertThat(read(list, "Severo Ochoa").names())
                .containsExactly("Ramón y Cajal Santiago", "Ochoa de Albornoz Severo");
    }

    @Test
    void whoeverHandedInIsNeverLeftOut() {
        assertThat(read("Hypatia\nAda Lovelace\nAlan Turing", "Hypatia").names())
                .hasSize(3);
        assertThat(read("Hypatia\nAda Lovelace\nAlan Turing").describe()).endsWith("Left out: “Hypatia”.");
    }

    @Test
    void theReadingIsToldAndCanBeCorrected() throws URISyntaxException {
        ListReading guess = ListReading.guess(exported("canvas.csv"), ADA);
        assertThat(guess.describe())
                .isEqualTo("The class list has 1 student under “Student”, starting with “Lovelace, Ada”."
                        + " Left out: “Points Possible”, “Student, Test”.");
        assertThat(guess.columnsToOffer())
                .map(guess::titleOf)
                .contains("Student", "Section")
                .doesNotContain("ID");
        assertThat(guess.withRow(4, true)
                        .withColumn(4, true)
                        .withColumn(0, false)
                        .withColumn(1, true)
                        .names())
                .containsExactly("11 9B", "99 9B");
    }

    @Test
    void aGradebookWithARowForEachAssignmentHasEachStudentOnce() {
        String rows = "Sam,One,a@example.org,%1$s\nSam,One,b@example.org,%1$s\nZoë,Two,c@example.org,%1$s\n";
        String list = "First Name,Last Name,Email,Assignment\n" + rows.formatted("Jump") + rows.formatted("Fall")
                + rows.formatted("Drag");
        ListReading reading = read(list, "Sam One", "Zoe Two");
        assertThat(reading.names()).containsExactly("Sam One", "Sam One", "Zoë Two");
        assertThat(reading.describe()).doesNotContain("Left out");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    Lê Văn Hùng   | Lê Văn Hưng   | Hưng Lê Văn
                    James, Thomas | Thomas, James | James Thomas
                    राम शर्मा       | रमा शर्मा       | रमा शर्मा
                    """)
    void ofTwoLikeNamesTheOneThatDidNotHandInIsMissing(String absent, String present, String signed) {
        assertThat(new ClassList(List.of(absent, present)).call(List.of(signed)))
                .isEqualTo(new ClassList.Register(List.of(absent), List.of()));
    }

    @Test
    void eachHandInAnswersForOneName() {
        assertThat(new ClassList(read("Sam One\nSam One\nSam Middle Two\nSam Three")
                                .names())
                        .call(List.of("sam one", "Sam Two", "Sam")))
                .isEqualTo(new ClassList.Register(List.of("Sam One", "Sam Three"), List.of("Sam")));
    }

    @Test
    void aWorkbookOrAnOpenQuoteIsRefusedWithItsCause(@TempDir Path folder) throws IOException {
        Path book = Files.writeString(folder.resolve("class.xlsx"), "PK\3\4....");
        assertThatThrownBy(() -> Sheet.read(book))
                .hasMessageContaining("class.xlsx")
                .hasMessageContaining("Save it as CSV");
        Path open = Files.writeString(folder.resolve("class.csv"), "Name\nA B\n\"C D\nE F");
        assertThatThrownBy(() -> Sheet.read(open))
                .hasMessageContaining("class.csv:3")
                .hasMessageContaining("quotation mark");
    }
}
