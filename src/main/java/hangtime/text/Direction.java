package hangtime.text;

/** Which way a text runs. Digits and signs alone have no direction of their own. */
public enum Direction {
    LEFT_TO_RIGHT,
    RIGHT_TO_LEFT,
    NONE;

    /**
     * The way that most of its words run, so a Hebrew sentence may start with "Java". On a tie it is right to left, as
     * such text often has Latin symbols and units in it.
     */
    public static Direction of(String text) {
        int leftToRight = 0;
        int rightToLeft = 0;
        int letters = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            letters = Character.isLetter(c) || Character.getType(c) == Character.NON_SPACING_MARK ? letters + 1 : 0;
            if (letters == 1 && isRightToLeft(c)) {
                rightToLeft += 2;
            } else if (letters > 0 && !isRightToLeft(c) && Character.isLetter(c)) {
                // A symbol or a unit, of one or two letters, counts for less than a word.
                leftToRight += letters == 1 || letters == 3 ? 1 : 0;
            }
        }
        return rightToLeft + leftToRight == 0 ? NONE : rightToLeft >= leftToRight ? RIGHT_TO_LEFT : LEFT_TO_RIGHT;
    }

    /** Whether any of it is in a script such as Arabic or Hebrew. */
    public static boolean hasRightToLeft(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (isRightToLeft(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isRightToLeft(char c) {
        byte direction = Character.getDirectionality(c);
        return direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT
                || direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC;
    }
}
