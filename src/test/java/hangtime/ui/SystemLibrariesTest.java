package hangtime.ui;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SystemLibrariesTest {
    @Test
    void aMissingLibraryIsNamedByItsPackage() {
        String installed = "libpango-1.0.so.0 libfreetype.so.6 libfontconfig.so.1";

        assertThat(SystemLibraries.missing(installed, "DejaVuSans.ttf")).containsExactly("libpangoft2-1.0-0");
        assertThat(SystemLibraries.missing(installed, "")).contains("fonts-dejavu-core");
    }
}
