package hangtime.lab.child;

import java.util.List;
import java.util.regex.Pattern;

/**
 * A student's fields and methods, and the constants that the exercise gives them. The class round them is written here.
 *
 * @param constants each one's type and name, such as {@code double GRAVITY}
 */
public record Source(String code, List<String> constants) {
    static final String CLASS_NAME = "MyJump";

    private static final Pattern IMPORT = Pattern.compile("(?m)^\\h*import\\h[^;\\n]*;");

    /** The student's own import lines, which cannot stay inside a class. */
    public List<String> imports() {
        return IMPORT.matcher(code).results().map(line -> line.group().strip()).toList();
    }

    /** The code with its imports blanked out, so that everything else keeps its place. */
    public String members() {
        // Code that was copied from a web page has no-break spaces in it.
        return IMPORT.matcher(code.replace('\u00a0', ' '))
                .replaceAll(line -> " ".repeat(line.group().length()));
    }

    List<String> constantNames() {
        return constants.stream()
                .map(constant -> constant.substring(constant.indexOf(' ') + 1))
                .toList();
    }

    /** Everything before the student's code. It is one line, so that theirs are each one further down. */
    String header() {
        StringBuilder header = new StringBuilder(String.join(" ", imports()))
                .append("import static hangtime.lab.api.Body.FLOOR; import hangtime.lab.api.*; import java.util.*;")
                .append(" public class " + CLASS_NAME + " implements " + StudentProgram.class.getName() + " {");
        for (int i = 0; i < constants.size(); i++) {
            String type = constants.get(i).substring(0, constants.get(i).indexOf(' '));
            header.append("static final %s = (%s) %s.CONSTANTS.get(%s).doubleValue();"
                    .formatted(constants.get(i), type, StudentProgram.class.getName(), String.valueOf(i)));
        }
        return header + "public void hostedStep(Body body, Buttons buttons, double dt) throws Throwable {"
                + " step(body, buttons, dt); }\n";
    }

    String wholeClass() {
        return header() + members() + "\n}";
    }
}
