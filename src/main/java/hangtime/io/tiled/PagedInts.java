package hangtime.io.tiled;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A long array of tile ids that takes little room. A page of zeros takes none, and a page of ids below 4096, with any
 * flags, takes two bytes an id.
 */
final class PagedInts {
    private static final int PAGE = 256;
    private static final int MIDDLE_BITS = 0x0FFFF000;

    private @Nullable Object[] pages = new Object[1];

    int get(int index) {
        Object page = index / PAGE < pages.length ? pages[index / PAGE] : null;
        if (page instanceof char[] narrow) {
            return widened(narrow[index % PAGE]);
        }
        return page instanceof int[] wide ? wide[index % PAGE] : 0;
    }

    void set(int index, int value) {
        if (value == get(index)) {
            return;
        }
        int number = index / PAGE;
        if (number >= pages.length) {
            pages = Arrays.copyOf(pages, Math.max(number + 1, 2 * pages.length));
        }
        if (pages[number] instanceof int[] wide) {
            wide[index % PAGE] = value;
            return;
        }
        char[] narrow = pages[number] instanceof char[] present ? present : new char[PAGE];
        if ((value & MIDDLE_BITS) == 0) {
            narrow[index % PAGE] = (char) (value >>> 16 | value);
            pages[number] = narrow;
        } else {
            int[] wide = new int[PAGE];
            Arrays.setAll(wide, i -> widened(narrow[i]));
            wide[index % PAGE] = value;
            pages[number] = wide;
        }
    }

    private static int widened(char narrow) {
        return (narrow & 0xF000) << 16 | (narrow & 0x0FFF);
    }
}
