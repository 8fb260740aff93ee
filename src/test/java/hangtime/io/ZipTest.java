package hangtime.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ZipTest {
    @TempDir
    Path folder;

    private Zip zipOf(String charset, boolean declared, ZipMethod method) throws IOException {
        Path file = folder.resolve("one.zip");
        try (var out = new ZipArchiveOutputStream(file)) {
            out.setEncoding(charset);
            out.setUseLanguageEncodingFlag(declared);
            ZipArchiveEntry entry = new ZipArchiveEntry("Zoë");
            entry.setMethod(method.getCode());
            entry.setSize(0);
            entry.setCompressedSize(0);
            entry.setCrc(0);
            out.addRawArchiveEntry(entry, new ByteArrayInputStream(new byte[0]));
        }
        return new Zip(file);
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, true", "UTF-8, false", "IBM437, false"})
    void aNameKeepsItsAccentsFromEachSystem(String charset, boolean declared) throws IOException {
        try (Zip zip = zipOf(charset, declared, ZipMethod.STORED)) {
            assertThat(zip.files()).map(Zip::nameOf).containsExactly("Zoë");
        }
    }

    @Test
    void anUnusualCompressionIsRefusedWithTheCure() throws IOException {
        try (Zip zip = zipOf("UTF-8", true, ZipMethod.XZ)) {
            assertThatThrownBy(() -> zip.open(zip.files().get(0)))
                    .isInstanceOf(IOException.class)
                    .hasMessageContaining("Zip it again");
        }
    }
}
