package hangtime.journal;

import hangtime.text.BadInputException;
import java.util.List;

/** One of the people who use a shared computer. A deleted profile keeps all its work, and can be brought back. */
public record Profile(String id, String name, boolean deleted) {
    /** The name of the profile that is made for a lone student. */
    public static final String FIRST_NAME = "Student";

    /** The name of the profile for work that was done before the app could ask who was there. */
    public static final String UNCLAIMED = "Unclaimed work";

    private static final int LONGEST_NAME = 60;

    /** Tidies a typed name, or throws a {@link BadInputException} if it would not tell its owner from the others. */
    public static String checkedName(String typed, List<Profile> others) {
        String name = typed.replaceAll("(?U)\\s+", " ").strip();
        if (name.isEmpty() || name.length() > LONGEST_NAME) {
            throw new BadInputException("Type a name of up to " + LONGEST_NAME + " letters.");
        }
        for (Profile other : others) {
            if (other.name().equalsIgnoreCase(name)) {
                throw new BadInputException("There is already a " + (other.deleted() ? "deleted " : "")
                        + "profile called " + other.name() + ".");
            }
        }
        return name;
    }
}
