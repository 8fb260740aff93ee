package hangtime.classroom.classlist;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** What can be told of a cell in any language. */
final class Cells {
    private static final Pattern CODE = Pattern.compile("[@\\p{Nd}]");

    private Cells() {}

    /** An id, an address, a date or a mark. */
    static boolean isCode(String cell) {
        return CODE.matcher(cell).find();
    }

    /** A login is told from a name by its lack of a capital. Scripts with no capitals have no small letters either. */
    static boolean looksLikeName(String cell) {
        return !isCode(cell)
                && cell.codePoints().anyMatch(letter -> Character.isLetter(letter) && !Character.isLowerCase(letter));
    }

    static boolean hasLetter(String cell) {
        return cell.codePoints().anyMatch(Character::isLetter);
    }

    static boolean isOneWord(String cell) {
        return cell.indexOf(' ') < 0;
    }

    static boolean most(List<String> cells, Predicate<String> test) {
        return cells.stream().filter(test).count() * 2 > cells.size();
    }
}
