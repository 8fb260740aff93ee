package hangtime.io.tiled;

import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;

/** Refuses XML that ends before its first element. If that is inside a DOCTYPE, the JDK would print a stack trace. */
final class PrologGuard extends FilterReader {
    private boolean passed;

    PrologGuard(Reader xml) {
        super(xml);
    }

    void pass() {
        passed = true;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int count = super.read(buffer, offset, length);
        if (count < 0 && !passed) {
            throw new IOException("the file stops before its first element.");
        }
        return count;
    }
}
